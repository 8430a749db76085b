// Fetches the art that a first visit does without: a stylesheet for a tile set, or for a world of Journey.
/* global BUILT */

const arrived = new Set();
const loading = new Map();

/** Whatever has no sheet is in the page already. */
export const hasArt = (name) => arrived.has(name) || !Object.hasOwn(BUILT.art, name);

/** Resolves to whether it came. After a failure it may be asked for again. */
export function loadArt(name) {
  if (hasArt(name)) return Promise.resolve(true);
  if (!loading.has(name)) loading.set(name, addSheet(name).finally(() => loading.delete(name)));
  return loading.get(name);
}

async function addSheet(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: BUILT.art[name] });
  link.toggleAttribute("data-keep"); // offline.js has the worker keep it.
  const { type } = await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  if (type === "load") arrived.add(name);
  else link.remove();
  return arrived.has(name);
}
