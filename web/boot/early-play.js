// Play on a picture. A pair goes if the picture has a route for it. Other twins, or one command, wait
// for Python, which replays and checks everything.
/* global PICTURES */
import { Grid } from "./grid.js";
import { say } from "./language.js";
import { store } from "./storage.js";

const SECOND_TAP_MS = 700;
const root = document.documentElement;
const same = (a, b) => String(a) === String(b);
const text = (name) => document.querySelector(`[data-text=${name}]`);

function unmark(name) {
  for (const node of document.querySelectorAll(`[${name}]`)) node.removeAttribute(name);
}

function inView() {
  const covered = document.hidden || root.dataset.loadFailed;
  return !covered && document.querySelector(".stage").getBoundingClientRect().bottom > innerHeight / 4;
}

export class EarlyPlay {
  #lifted = []; // One picked tile, or twins that wait.
  #command = null;
  #paused;
  #moves = [];
  #millis;
  #since = null;
  #timer = 0;
  #stopExpecting = null;
  secondTap = null; // While one is likely soon, a promise of its coming or of giving it up.

  constructor(found) {
    Object.assign(this, found);
    this.grid = new Grid(this.picture);
    this.#millis = this.last ? this.last.millis : this.picture.millis;
    this.#paused = this.last?.paused === true;
    for (const move of this.last?.moves ?? []) this.#take(move.slice(0, 2), move.slice(2), { seen: false });
  }

  resume() {
    this.grid.show();
    if (!this.#moves.length) for (const cell of this.picture.hinted) this.grid.node(cell).toggleAttribute("data-hint");
    this.#draw();
    this.tick();
  }

  get #playable() {
    return this.picture.playable && !this.#paused;
  }

  pick(cell) {
    const face = this.grid.face(cell);
    if (!face || !this.#playable) return;
    const [held, twin] = this.#lifted;
    unmark("data-shake");
    if (this.#lifted.some((lifted) => same(lifted, cell))) this.#lift([]);
    else if (!held || twin || (this.grid.face(held) !== face && this.picture.settings.takeover)) this.#lift([cell]);
    else if (this.grid.face(held) !== face) this.grid.node(cell).toggleAttribute("data-shake", true);
    else {
      this.#command = null; // It was meant for the board as it was.
      this.#lift(this.#take(held, cell, { seen: true }) ? [] : [held, cell]);
    }
    this.#millis ??= 0;
    this.save();
  }

  command(name, value = "") {
    const pauses = name === "pause" && this.picture.playable;
    if (pauses) this.#paused = !this.#paused;
    this.#command = pauses || name === "put-back" ? null : [name, value];
    if (["hint", "shuffle"].includes(name) && this.#playable) this.#millis ??= 0;
    this.#lift(name === "put-back" ? [] : this.#lifted);
    this.save();
  }

  /** Bring the clock up to date. It runs while the board can be played. */
  tick() {
    const now = performance.now();
    if (this.#since !== null) this.#millis += now - this.#since;
    const running = this.#millis !== null && this.#playable && inView();
    this.#since = running && this.grid.faces.flat().some(Boolean) ? now : null;
    clearTimeout(this.#timer);
    if (this.#millis === null || !this.picture.playable) return;
    const seconds = Math.floor(this.#millis / 1000);
    text("clock").textContent = new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^0(0:0?)?/, "");
    this.#timer = setTimeout(() => this.tick(), running ? 1001 - (this.#millis % 1000) : 1000);
  }

  /** Only what the player has added is worth keeping. */
  save() {
    this.tick();
    const added = this.#moves.length || this.#paused || this.last || this.picture.millis === null;
    if (added) store("early", this.#progress());
  }

  handOver() {
    this.tick();
    clearTimeout(this.#timer);
    const waiting = { cells: this.#lifted, paused: this.#paused, command: this.#command };
    this.#command = null;
    this.#lift([]);
    unmark("data-hint");
    unmark("data-shake");
    const { faces, slide, tiles, turned } = this.grid;
    return { progress: this.#progress(), waiting, grid: { faces, slide, tiles, turned } };
  }

  #take(a, b, { seen }) {
    const joins = (route) => [route[0], route.at(-1)].every((end) => same(end, a) || same(end, b));
    const route = this.picture.routes.find(joins);
    if (!route || !this.grid.face(a) || !this.grid.face(b)) return false;
    for (const cell of [a, b]) this.grid.remove(cell, { pop: seen });
    if (seen) this.grid.flash(route);
    this.#moves.push([...a, ...b]);
    unmark("data-hint");
    return true;
  }

  #lift(cells) {
    for (const cell of this.#lifted) this.grid.node(cell).ariaSelected = null;
    for (const cell of cells) this.grid.node(cell).ariaSelected = "true";
    this.#lifted = cells;
    this.#stopExpecting?.();
    if (cells.length === 1 && this.picture.routes.length) this.#expectSecondTap();
    this.#draw();
  }

  #expectSecondTap() {
    this.secondTap = new Promise((resolve) => {
      const timer = setTimeout(() => this.#stopExpecting(), SECOND_TAP_MS);
      this.#stopExpecting = () => {
        clearTimeout(timer);
        this.secondTap = null;
        resolve();
      };
    });
  }

  #draw() {
    const left = this.grid.faces.flat().filter(Boolean).length;
    const waiting = Boolean(this.#command || this.#lifted[1] || (this.#moves.length && !left));
    const status = this.#moves.length ? "" : say(String(this.picture.texts.status ?? ""));
    text("tiles").textContent = left;
    text("status").textContent = waiting ? say(PICTURES.words.starting) : status;
    text("status").ariaBusy = String(waiting);
    if (this.#moves.length) document.querySelector("[data-when=tutorial]").hidden = true;
    if (this.picture.playable) root.dataset.state = this.#paused ? "paused" : "playing";
    const paused = root.dataset.state === "paused";
    document.getElementById("tiles").inert = paused;
    document.getElementById("paused").hidden = !paused;
  }

  #progress() {
    const millis = this.#millis === null ? null : Math.round(this.#millis);
    const played = { moves: this.#moves, millis, paused: this.#paused };
    return JSON.stringify({ ...this.source, save: this.saveText, code: this.picture.code, ...played });
  }
}
