// Pointers, clicks and keys until Python takes them over. What counts as meant follows app/gestures.py.
/* global PICTURES */

const SLIP_PIXELS = 20;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 25;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -99], End: [0, 99] };

const cellOf = (target) => {
  const { row, col } = target.closest("[role=gridcell]")?.dataset ?? {};
  return row && [Number(row), Number(col)];
};
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Close the menu if this happened outside it, and say whether it was open. */
function leaveMenu({ target }) {
  const menu = target.closest("#menu, [popovertarget]") ? null : document.querySelector(":popover-open");
  menu?.hidePopover();
  return Boolean(menu);
}

let lastTap = null; // Unless it was on a tile.
let spent = false; // The press has done its one thing, so its click means nothing more.

/** These listeners stay, because a gesture may begin before Python and end after it. */
function dropEchoes() {
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  function onPress(event) {
    const since = event.timeStamp - lastTap?.timeStamp;
    spent = since > 0 && since < DOUBLE_TAP_MS && distance(event, lastTap) < DOUBLE_TAP_PIXELS;
    if (!spent) return;
    lastTap = event; // A third tap belongs to the same gesture.
    drop(event);
  }
  function onClick(event) {
    if (spent && event.detail) drop(event);
    spent = false;
  }
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

export function listen(play, signal) {
  const on = (kind, handler, target = document) => target.addEventListener(kind, handler, { signal });
  const down = new Map();

  dropEchoes();
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (leaveMenu(event)) [spent, lastTap] = [true, event];
    else if (cellOf(event.target)) down.set(event.pointerId, event);
  });
  on("pointercancel", ({ pointerId }) => down.delete(pointerId));
  on("pointerup", (event) => {
    const press = down.get(event.pointerId);
    if (!down.delete(event.pointerId)) return;
    [spent, lastTap] = [true, null];
    const cell = cellOf(press.target);
    const stayed = event.pointerType === "mouse" && play.grid.node(cell).contains(event.target);
    if (stayed || distance(event, press) <= SLIP_PIXELS) play.pick(cell);
  });
  on("click", (event) => {
    const control = event.target.closest("button, a");
    if (cellOf(event.target)) play.pick(cellOf(event.target));
    if (control && event.detail) lastTap = event;
    // A link within the page needs no Python.
    if (control?.matches("button[data-command]")) play.command(control.dataset.command, control.dataset.value);
    control?.closest(":popover-open")?.hidePopover();
  });
  on("focusin", leaveMenu);
  on("keydown", (event) => onKey(event, play));
  on("animationend", ({ target }) => {
    if (target.matches(".flash, .popped")) target.remove();
    else target.closest("[data-shake]")?.removeAttribute("data-shake");
  });
  on("visibilitychange", () => play.save());
  on("pagehide", () => play.save(), window);
}

function onKey(event, play) {
  const { target, key, code } = event;
  if (event.repeat && key === "Enter") event.preventDefault(); // Held down, it would press a button again.
  const away = scrollY > innerHeight / 2 || target.closest(".more") || document.querySelector(":popover-open");
  if (away || event.ctrlKey || event.metaKey || event.altKey) return;
  const picks = (key === "Enter" || key === " ") && !target.closest("button, a");
  if (picks || Object.hasOwn(STEPS, key)) {
    event.preventDefault();
    const cell = cellOf(target) ?? [0, 0];
    play.grid.node(picks ? cell : stepped(cell, STEPS[key], play.grid.faces)).focus();
    if (picks && !event.repeat) play.pick(cell);
  } else if (key === "Escape") {
    play.command("put-back");
  } else if (key.length === 1 && play.picture.settings.letters && !event.repeat) {
    const letter = key > "\u024f" ? code.slice(3) : key; // On a layout that is not Latin, by its place.
    const name = PICTURES.keys[letter.toLowerCase()];
    if (name) play.command(name);
  }
}

function stepped(cell, step, faces) {
  const [down, right] = matchMedia("(orientation: portrait)").matches ? step.toReversed() : step;
  const within = (index, { length }) => Math.max(0, Math.min(index, length - 1));
  return [within(cell[0] + down, faces), within(cell[1] + right, faces[0])];
}
