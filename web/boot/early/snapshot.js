// Finds the snapshot for this visit, and writes all but its board into the page. Python made it:
// beside the last save or, for a new player and for today's game, when the site was built.
/* global BUILT */
import { say } from "../language.js";
import { isNewPlayer, stored, storedObject } from "../storage.js";

const root = document.documentElement;
const FLAGS = ["theme", "corners", "sound", "mode", "tab", "phase", "table", "world", "card"];

export const all = (selector) => document.querySelectorAll(selector);

/** What is stored under a name, if the saved game that it was made from is still the same. */
function current(name) {
  const found = storedObject(name);
  return found?.save === stored(found?.key) ? found : null;
}

/** The part of the address that names a board, without a challenge or any text that a chat app glued on. */
function linked() {
  const [link] = location.hash.replace(/%(25)?3D/i, "=").match(/^(#.[a-z]*(=[\w.~-]*\w)?)?/i);
  return link.replace(/^#(statistics|guide)$/, "");
}

/** The snapshot and where it came from, with any play on it that Python has not seen; or nothing. */
export async function findSnapshot() {
  const today = new Date(Date.now()).toISOString().slice(0, 10);
  const [own, unseen, link] = [current("picture"), current("early"), linked()];
  const isToday = link === "#daily" || link === `#daily=${today}`;
  const wanted = isToday ? "today" : link || (unseen ?? storedObject("last"))?.mode;
  const built = async (name) => (await fetch(`${BUILT.folder}/${name}.json`)).json();

  let [snapshot, seed] = [null, null];
  if (own && [own.mode, own.address].includes(wanted) && (own.day ?? today) === today) {
    snapshot = own;
  } else if (wanted === "today") {
    const unplayed = isNewPlayer() || own?.unplayedFrom <= today;
    if (unplayed && BUILT.firstDay <= today && today <= BUILT.lastDay) snapshot = await built(today);
    if (snapshot && own) snapshot = withChoicesOf(own, snapshot);
  } else if (!link && isNewPlayer()) {
    seed = Number(unseen?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] % BUILT.count);
    snapshot = await built(seed);
  }
  // Unseen play on another board must reach Python before anything is stored in its place.
  if (!snapshot || (unseen && (unseen.mode !== snapshot.mode || unseen.code !== snapshot.code))) return null;
  const { mode, key, code, day } = snapshot;
  return { snapshot, unseen, origin: { mode, key, save: stored(key), code, seed, day } };
}

function withChoicesOf({ choices, flags: { theme, corners, sound } }, snapshot) {
  const shown = snapshot.shown.filter((name) => name !== "clock" || choices.clock);
  return { ...snapshot, choices, shown, flags: { ...snapshot.flags, theme, corners, sound } };
}

function setFlags(flags) {
  for (const name of FLAGS) if (/^[a-z0-9]+$/.test(flags[name] ?? "")) root.dataset[name] = flags[name];
}

export function showTheme() {
  setFlags({ theme: storedObject("settings")?.theme });
  const bar = document.getElementById("light-colour"); // The browser's own.
  bar.media = { light: "all", dark: "not all" }[root.dataset.theme] ?? bar.media;
}

export function showText(name, text) {
  for (const node of all(`[data-text=${name}]`)) if (node.textContent !== `${text}`) node.textContent = text;
}

/** Show the parts that are named, except where `changes` says otherwise. */
export function showParts(names, changes) {
  const isShown = (name) => changes[name] ?? names.includes(name);
  for (const node of all("[data-when]")) node.hidden = !node.dataset.when.split(" ").some(isShown);
}

export function showScene({ flags, texts, stats, bars, language = "en", save }) {
  setFlags(flags);
  for (const tab of all(".tabs [data-command]")) tab.setAttribute("aria-current", tab.dataset.command === flags.tab);
  for (const [name, text] of Object.entries(texts)) {
    // The build's snapshots are in English. One that was stored in another language waits for Python's words.
    if (save === undefined) texts[name] = say(text);
    else if (language !== root.lang && /\p{L}/u.test(text)) texts[name] = "";
  }
  for (const node of all("[data-text]")) node.textContent = texts[node.dataset.text] ?? "";
  for (const node of all("[data-stat]")) node.textContent = stats[node.dataset.stat] ?? "";
  for (const node of all("[data-bar]")) node.value = bars[node.dataset.bar] ?? 0;
  root.dataset.board = "shown";
}
