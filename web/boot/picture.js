// Finds the picture for this visit, and writes all but its board into the page. Python made it:
// beside the last save or, for a new player and for today's game, when the site was built.
/* global PICTURES */
import { say } from "./language.js";
import { isNewPlayer, stored, storedObject } from "./storage.js";

const root = document.documentElement;
const FLAGS = ["theme", "corners", "sound", "mode", "phase", "state"];
const all = (selector) => document.querySelectorAll(selector);

function setFlags(flags) {
  for (const name of FLAGS) if (/^[a-z]+$/.test(flags?.[name] ?? "")) root.dataset[name] = flags[name];
}

export const showTheme = () => setFlags({ theme: storedObject("settings")?.theme });

async function built(name) {
  return (await fetch(`${PICTURES.folder}/${name}.json`)).json();
}

/** The picture and where it came from, with any play on it that Python has not seen; or nothing. */
export async function findPicture() {
  const today = new Date(Date.now()).toISOString().slice(0, 10);
  const save = stored("game");
  const unseen = storedObject("early");
  const last = unseen?.save === save && unseen.millis !== null ? unseen : null;
  const own = storedObject("picture");
  // A picture of any other save would be a wrong board, and so would yesterday's untouched game.
  const current = own?.save === save && !(own.expires && own.day !== today) ? own : null;

  const link = location.hash.replace(/^#(statistics|guide)$/, "");
  const daily = new RegExp(`^#daily(=${today})?(&|$)`).test(link);
  if (link && !daily) return null;
  let source = { seed: last?.seed ?? null, day: last?.day ?? null };
  if (daily && current?.day !== today && source.day !== today) {
    // Python alone may put a game aside that has been begun, or say that today's is practice.
    if (last || !(isNewPlayer() || (current?.replaceable && current.done !== today))) return null;
    source = { seed: null, day: today };
  }

  let picture = current;
  if (source.day) {
    if (!(source.day >= PICTURES.firstDay && source.day <= PICTURES.lastDay)) return null;
    picture = await built(source.day);
    if (current) picture = withChoicesOf(current, picture);
  } else if (isNewPlayer()) {
    source.seed ??= crypto.getRandomValues(new Uint32Array(1))[0] % PICTURES.count;
    picture = await built(Number(source.seed));
  }
  return picture && { picture, saveText: save, source, last: last?.code === picture.code ? last : null };
}

function withChoicesOf({ flags: { theme, corners, sound }, settings, shown }, picture) {
  const kept = picture.shown.filter((name) => name !== "tutorial" && (name !== "clock" || shown.includes(name)));
  return { ...picture, settings, shown: kept, flags: { ...picture.flags, theme, corners, sound } };
}

export function showScene({ flags, texts, shown, disabled, language = "en" }) {
  setFlags(flags);
  for (const door of all(".tabs [data-command]")) door.setAttribute("aria-current", door.dataset.command === flags.tab);
  for (const node of all("[data-text]")) {
    const text = String(texts[node.dataset.text] ?? "");
    node.textContent = language === "en" ? say(text) : text;
  }
  for (const node of all("[data-when]")) node.hidden = !node.dataset.when.split(" ").some((name) => shown.includes(name));
  // Dimmed but open to taps: a move that Python has yet to see may be what enables it.
  for (const node of all("[data-needs]")) node.toggleAttribute("data-dimmed", disabled.includes(node.dataset.needs));
  root.dataset.board = "shown";
}
