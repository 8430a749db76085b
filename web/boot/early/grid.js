// Draws a snapshot's board exactly as view/grid.py does, so that Python can keep these very nodes.
// A snapshot may come from storage, so it is made into nodes and never parsed as markup.
/* global BUILT */
import { hasArt } from "../art.js";
import { say } from "../language.js";

const BORDER = 0.4;
const { words } = BUILT;

function make(name, attributes, ...children) {
  const space = name === "div" ? "http://www.w3.org/1999/xhtml" : "http://www.w3.org/2000/svg";
  const node = document.createElementNS(space, name);
  for (const [key, value] of Object.entries(attributes)) if (value !== null) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

function drawing(kind, ...shapes) {
  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  return make("svg", { class: `lines ${kind}`, ...frame }, make("g", {}, ...shapes));
}

export class Grid {
  constructor({ faces, stones, specials = {}, slide, turn, choices }) {
    const tiles = hasArt(choices.tiles) ? choices.tiles : "traditional";
    const known = (face) => face === null || Object.hasOwn(words.faces[tiles], face);
    const valid = (row) => row.length === faces[0].length && row.length <= 32 && row.every(known);
    if (faces.length > 32 || !faces.every(valid)) throw new Error("Not a board");
    Object.assign(this, { faces, specials, slide, tiles, stones: stones.map(String), turn: matchMedia(turn) });
    this.cells = faces.map((line, row) => line.map((_, col) => this.#cell(row, col)));
  }

  /** Put the cells into the page, in the rows that the screen has now. */
  show() {
    const [rows, cols, focused] = [this.faces.length, this.faces[0].length, document.activeElement];
    this.turned = this.turn.matches;
    this.cells.forEach((line, row) => line.forEach((_, col) => this.#label(row, col)));
    const lines = this.turned ? this.cells[0].map((_, col) => this.cells.map((line) => line[col])) : this.cells;
    const grid = { role: "grid", "aria-label": say(words.board), "data-turned": this.turned ? "" : null };
    const border = { x: -BORDER, y: -BORDER, width: cols + 2 * BORDER, height: rows + 2 * BORDER, rx: 0.3 };
    document.documentElement.dataset.turned = this.turned ? "yes" : "no";
    document.querySelector(".game").style.setProperty("--rows", rows);
    document.querySelector(".game").style.setProperty("--cols", cols);
    document.getElementById("tiles").replaceChildren(
      drawing("border", make("rect", border)),
      make("div", { ...grid, "data-slide": this.slide }, ...lines.map((line) => make("div", { role: "row" }, ...line))),
    );
    if (focused?.matches("[role=gridcell]")) focused.focus({ preventScroll: true }); // It costs a layout.
  }

  node = ([row, col]) => this.cells[row][col];
  face = ([row, col]) => this.faces[row][col];
  shake = (cell) => this.node(cell).toggleAttribute("data-shake", true);

  /** Focus a cell, or the one that is a step from it on the screen. */
  focus([row, col], step = [0, 0]) {
    const [down, right] = this.turned ? [step[1], step[0]] : step;
    const nearest = (list, index) => list[Math.max(0, Math.min(index, list.length - 1))];
    nearest(nearest(this.cells, row + down), col + right).focus();
  }

  /** Remove the tiles at the ends of a line. */
  remove(line, animated) {
    for (const [row, col] of [line[0], line.at(-1)]) {
      const node = this.cells[row][col];
      this.faces[row][col] = null;
      this.#label(row, col);
      node.removeAttribute("data-face");
      if (animated) node.firstChild.classList.add("popped");
      else node.replaceChildren();
    }
    if (!animated) return;
    const centre = (index, count) => Math.min(Math.max(index + 0.5, -BORDER / 2), count + BORDER / 2);
    const point = ([row, col]) => `${centre(col, this.faces[0].length)} ${centre(row, this.faces.length)}`;
    const d = `M${[...new Set(line.map(point))].join("L")}`;
    const strokes = ["edge", "core"].map((stroke) => make("path", { class: stroke, d }));
    document.getElementById("flashes").append(drawing("route flash", ...strokes));
  }

  #cell(row, col) {
    const [face, stone] = [this.faces[row][col], this.stones.includes(`${row},${col}`)];
    const place = { "data-row": row, "data-col": col, tabindex: row || col ? -1 : 0, "aria-label": "" };
    const special = this.specials[[row, col]] ?? null;
    const content = { "data-special": special, "data-face": face, "data-stone": stone ? "" : null };
    const node = make("div", { role: "gridcell", ...place, ...content });
    const use = (kind, name) => make("use", { class: kind, href: `#${name}` });
    const box = (kind, ...art) =>
      node.appendChild(make("div", { class: kind }, make("svg", { "aria-hidden": "true" }, ...art))).firstChild;
    if (stone || (special && !face)) box("stone", use(null, special ?? "stone"));
    else if (face && this.tiles in BUILT.art) box("tile").setAttribute("data-art", `${this.tiles}-${face}`);
    else if (face && this.tiles !== "traditional") box("tile", use(null, `${this.tiles}-${face}`));
    else if (face) box("tile", use("cornered", `traditional-${face}`), use("corner", `corner-${face}`));
    if (face && special) node.firstChild.append(make("svg", { class: "special", "aria-hidden": "true" }, use(null, special)));
    return node;
  }

  #label(row, col) {
    const node = this.cells[row][col];
    const name = words.faces[this.tiles][this.faces[row][col]] ?? ("stone" in node.dataset ? words.stone : words.empty);
    const [down, across] = this.turned ? [col, row] : [row, col];
    const fields = { face: say(words[node.dataset.special] ?? "{face}").replace("{face}", say(name)), row: down + 1, column: across + 1 };
    node.setAttribute("aria-label", say(words.cell).replace(/\{(\w+)\}/g, (_, field) => fields[field]));
  }
}
