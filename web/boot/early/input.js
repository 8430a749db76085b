// Pointers, clicks and keys, until Python takes them over.
import { Gestures } from "./gestures.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -99], End: [0, 99] };

function cellOf(target) {
  // A mouse that is let go outside the window has the Document as its target in Firefox.
  const place = target.closest?.("#tiles [role=gridcell]")?.dataset;
  return place ? [Number(place.row), Number(place.col)] : null;
}

const touch = (event, cell) => ({ time: event.timeStamp, place: [event.clientX, event.clientY], cell });
// VoiceOver sends pointer events of no size, to the wrong element. Its click is right.
const isReal = (event) => event.width > 0 || event.height > 0;

export function listen(play, signal) {
  const on = (kind, handler) => document.addEventListener(kind, handler, { signal });
  const gestures = new Gestures();

  on("pointerdown", (event) => {
    if (event.button === 0 && isReal(event)) gestures.press(event.pointerId, touch(event, cellOf(event.target)));
  });
  on("pointercancel", (event) => gestures.cancel(event.pointerId));
  on("pointerup", (event) => {
    // A finger's events stay with the element that it pressed, so only its distance can tell.
    const under = event.pointerType === "mouse" ? cellOf(event.target) : null;
    for (const cell of gestures.release(event.pointerId, touch(event, under))) play.pick(cell);
  });
  on("click", (event) => {
    const cell = cellOf(event.target);
    if (!cell && !event.target.closest("[data-command=pause]")) return;
    if (event.detail && !gestures.click(touch(event, cell), "pause")) return;
    if (cell) play.pick(cell);
    else play.pause();
  });
  on("keydown", (event) => onKey(event, play));
  on("animationend", ({ target }) => {
    if (target.matches(".flash, .popped")) target.remove();
    else target.closest("[data-shake]")?.removeAttribute("data-shake");
  });
}

function onKey(event, play) {
  const { target, key, code, repeat } = event;
  if (repeat && key === "Enter") event.preventDefault(); // Held down, it would press a button again.
  if (!play.inView || event.ctrlKey || event.metaKey || event.altKey) return;
  const picks = (key === "Enter" || key === " ") && !target.closest("button, a, summary");
  const isP = key > "\u024f" ? code === "KeyP" : /^p$/i.test(key); // On a layout that is not Latin, by its place.
  if (picks || Object.hasOwn(STEPS, key)) {
    event.preventDefault();
    const cell = cellOf(target) ?? [0, 0];
    play.grid.focus(cell, STEPS[key]);
    if (picks && !repeat) play.pick(cell);
  } else if (key === "Escape") play.putBack();
  else if (isP && !repeat && play.snapshot.choices.letters) play.pause();
}
