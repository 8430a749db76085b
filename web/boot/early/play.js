// Play on a snapshot: picks, the clock and Pause. Python replays and checks every move.
/* global BUILT */
import { say } from "../language.js";
import { store } from "../storage.js";
import { same } from "./gestures.js";
import { Grid } from "./grid.js";
import { anyOpenLine, openLine } from "./lines.js";
import { all, showParts, showText } from "./snapshot.js";

const SECOND_TAP_MS = 700;
const root = document.documentElement;

function unmark(...names) {
  for (const name of names) for (const node of all(`#tiles [${name}]`)) node.removeAttribute(name);
}

export class Play {
  #picked = null;
  #progress; // All that the player has done. It is stored, so that closing the tab loses nothing.
  #changed = false;
  #since = null; // While the clock runs, when it was last brought up to date.
  #timer = 0;
  #stopExpecting = null;
  scrolledAway = false;
  secondTap = null; // While one is likely soon, a promise of its coming or of giving it up.

  constructor({ snapshot, origin, unseen }) {
    const { millis, paused } = unseen ?? snapshot;
    if (millis !== null && !(millis >= 0)) throw new Error("Not a time");
    Object.assign(this, { snapshot, grid: new Grid(snapshot) });
    this.#progress = { ...origin, moves: [], times: [], millis, paused };
    for (const cell of snapshot.hinted) this.grid.node(cell).toggleAttribute("data-hint");
    this.grid.show();
    unseen?.moves.forEach((move, at) => this.#remove(move.slice(0, 2), move.slice(2), unseen.times[at], false));
    this.update();
  }

  /** Not hidden, scrolled away, or under the message of a failed start. */
  get inView() {
    return !(document.hidden || this.scrolledAway || root.dataset.loadFailed);
  }

  get #waiting() {
    return !anyOpenLine(this.snapshot.lines, this.grid.faces);
  }

  pick(cell) {
    const [face, held] = [this.grid.face(cell), this.#picked];
    if (!face || this.#progress.paused || !this.inView) return;
    this.#readClock();
    unmark("data-shake");
    if (this.#waiting) this.grid.shake(cell);
    else if (same(cell, held)) this.#lift(null);
    else if (!held || (this.grid.face(held) !== face && this.snapshot.choices.takeover)) this.#lift(cell);
    else if (this.#remove(held, cell, Math.round(this.#progress.millis), true)) this.#lift(null);
    else this.grid.shake(cell);
    if (this.#picked) this.#progress.millis ??= 0;
    this.update();
  }

  putBack() {
    this.#lift(null);
  }

  pause() {
    if (this.snapshot.over) return;
    this.#progress.paused = !this.#progress.paused;
    this.update();
    if (this.#progress.paused) document.getElementById("resume").focus({ preventScroll: true });
    else if (document.activeElement.matches("body, #resume")) this.grid.focus(this.#picked ?? [0, 0]);
  }

  /** Once started, the clock runs exactly while the faces can be read. */
  update() {
    this.#readClock();
    const { snapshot, grid } = this;
    const { millis, paused, moves } = this.#progress;
    const [started, waiting] = [millis !== null, this.#waiting];
    const hidden = !snapshot.over && (paused || !this.inView || (waiting && started && snapshot.timed));
    this.#since = started && !hidden && !waiting ? performance.now() : null;
    if (this.#since !== null) this.#timer = setTimeout(() => this.update(), 1001 - (millis % 1000));
    this.#changed ||= moves.length > 0 || millis !== snapshot.millis || paused !== snapshot.paused;
    if (this.#changed) store("early", this.#written());

    Object.assign(root.dataset, { faces: hidden ? "hidden" : "shown", state: paused ? "paused" : "playing" });
    document.getElementById("tiles").inert = paused;
    document.getElementById("tiles").toggleAttribute("data-has-hint", snapshot.hinted.length > 0 && !moves.length);
    document.getElementById("pause").setAttribute("aria-pressed", paused);
    showParts(snapshot.shown, moves.length ? { paused, tutorial: false } : { paused });
    showText("tiles", grid.faces.flat().filter(Boolean).length);
    const reason = snapshot.lines && snapshot.texts[grid.faces.flat().some(Boolean) ? "stuck" : "cleared"];
    showText("status", waiting ? reason || say(BUILT.words.starting) : paused || moves.length ? "" : snapshot.texts.status);
    if (started && snapshot.lines) showText("clock", new Date(millis).toISOString().slice(11, 19).replace(/^0(0:0?)?/, ""));
  }

  handOver() {
    this.#readClock();
    unmark("data-hint", "data-shake", "aria-selected");
    const { faces, slide, tiles, turned } = this.grid;
    return { progress: this.#written(), picked: this.#picked, grid: { faces, slide, tiles, turned } };
  }

  #readClock() {
    clearTimeout(this.#timer);
    if (this.#since !== null) this.#progress.millis += performance.now() - this.#since;
    this.#since = null;
  }

  #remove(a, b, time, animated) {
    const line = openLine(this.snapshot.lines, this.grid.faces, a, b);
    if (!line) return false;
    this.grid.remove(line, animated);
    this.#progress.moves.push([...a, ...b]);
    this.#progress.times.push(time);
    unmark("data-hint");
    return true;
  }

  #lift(cell) {
    unmark("aria-selected");
    this.#picked = cell;
    this.#stopExpecting?.();
    if (!cell) return;
    this.grid.node(cell).setAttribute("aria-selected", true);
    this.secondTap = new Promise((resolve) => {
      const timer = setTimeout(() => this.#stopExpecting(), SECOND_TAP_MS);
      this.#stopExpecting = () => {
        clearTimeout(timer);
        this.secondTap = null;
        resolve();
      };
    });
  }

  #written() {
    const { millis } = this.#progress;
    return JSON.stringify({ ...this.#progress, millis: millis && Math.round(millis) });
  }
}
