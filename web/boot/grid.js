// Draws a picture's board exactly as view/markup.py does, so that Python can keep these very nodes.
// A picture may come from storage, so it is made into nodes and never parsed as markup.
/* global PICTURES */
import { say } from "./language.js";

const RING = 0.4;
const { words } = PICTURES;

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
  constructor({ faces, slide, settings: { tiles } }) {
    const known = (face) => face === null || Object.hasOwn(words.faces[tiles], face);
    const sound = (row) => row.length === faces[0].length && row.length <= 32 && row.every(known);
    if (faces.length > 32 || !faces.every(sound)) throw new Error("Not a board");
    Object.assign(this, { faces, slide, tiles, turned: matchMedia("(orientation: portrait)").matches });
    this.cells = faces.map((line, row) => line.map((_, col) => this.#cell(row, col)));
  }

  show() {
    const [rows, cols] = [this.faces.length, this.faces[0].length];
    const lines = this.turned ? this.cells[0].map((_, col) => this.cells.map((line) => line[col])) : this.cells;
    const grid = { role: "grid", "aria-label": say(words.board), "data-turned": this.turned ? "" : null };
    const ring = { x: -RING, y: -RING, width: cols + 2 * RING, height: rows + 2 * RING, rx: 0.3 };
    document.querySelector(".game").style.setProperty("--rows", rows);
    document.querySelector(".game").style.setProperty("--cols", cols);
    document.getElementById("tiles").replaceChildren(
      drawing("ring", make("rect", ring)),
      make("div", { ...grid, "data-slide": this.slide }, ...lines.map((line) => make("div", { role: "row" }, ...line))),
    );
  }

  node = ([row, col]) => this.cells[row][col];
  face = ([row, col]) => this.faces[row][col];

  remove([row, col], { pop }) {
    const node = this.cells[row][col];
    this.faces[row][col] = null;
    node.removeAttribute("data-face");
    node.ariaLabel = this.#label(row, col);
    if (pop) node.firstChild.classList.add("popped");
    else node.replaceChildren();
  }

  flash(route) {
    const centre = (index, count) => Math.min(Math.max(index + 0.5, -RING / 2), count + RING / 2);
    const point = ([row, col]) => `${centre(col, this.faces[0].length)} ${centre(row, this.faces.length)}`;
    const d = `M${route.map(point).join("L")}`;
    const strokes = ["edge", "core"].map((stroke) => make("path", { class: stroke, d }));
    document.getElementById("flashes").append(drawing("route flash", ...strokes));
  }

  #cell(row, col) {
    const face = this.faces[row][col];
    const place = { "data-row": row, "data-col": col, tabindex: row || col ? -1 : 0 };
    const attributes = { role: "gridcell", ...place, "aria-label": this.#label(row, col), "data-face": face };
    return make("div", attributes, ...(face ? [this.#tile(face)] : []));
  }

  #tile(face) {
    const use = (kind, set) => make("use", { class: kind, href: `#${set}-${face}` });
    const art = this.tiles === "traditional" ? [use("cornered", this.tiles), use("corner", "corner")] : [use(null, this.tiles)];
    return make("div", { class: "tile" }, make("svg", { "aria-hidden": "true" }, ...art));
  }

  #label(row, col) {
    const face = this.faces[row][col];
    const [down, across] = this.turned ? [col, row] : [row, col];
    const fields = { face: say(face ? words.faces[this.tiles][face] : words.empty), row: down + 1, column: across + 1 };
    return say(words.cell).replace(/\{(\w+)\}/g, (_, name) => fields[name]);
  }
}
