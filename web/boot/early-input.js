// Pointers, clicks and keys until Python takes them over.
/* global PICTURES */

const SLIP_PIXELS = 20;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -99], End: [0, 99] };

const cellOf = (target) => {
  const { row, col } = target.closest("[role=gridcell]")?.dataset ?? {};
  return row && [Number(row), Number(col)];
};

export function listen(play, signal) {
  const on = (kind, handler, target = document) => target.addEventListener(kind, handler, { signal });
  const down = new Map();
  let spent = false; // The click that follows a press means nothing more.

  on("pointerdown", (event) => {
    const menu = event.target.closest("#menu, [popovertarget]") ? null : document.querySelector(":popover-open");
    menu?.hidePopover();
    spent = Boolean(menu || cellOf(event.target));
    if (!menu && spent && event.button === 0) down.set(event.pointerId, event);
  });
  on("pointercancel", ({ pointerId }) => down.delete(pointerId));
  on("pointerup", ({ pointerId, x, y }) => {
    const press = down.get(pointerId);
    down.delete(pointerId);
    if (press && Math.hypot(x - press.x, y - press.y) <= SLIP_PIXELS) play.pick(cellOf(press.target));
  });
  on("click", ({ target, detail }) => {
    if (spent && detail) return;
    const button = target.closest("[data-command]");
    if (cellOf(target)) play.pick(cellOf(target));
    else if (button) play.command(button.dataset.command, button.dataset.value);
    button?.closest(":popover-open")?.hidePopover();
  });
  on("keydown", (event) => onKey(event, play));
  on("animationend", ({ target }) => {
    if (target.matches(".flash, .popped")) target.remove();
    else target.closest("[data-shake]")?.removeAttribute("data-shake");
  });
  const leave = () => (play.tick(), play.save());
  on("visibilitychange", leave);
  on("pagehide", leave, window);
}

function onKey(event, play) {
  const { target, key, code } = event;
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
