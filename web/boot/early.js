// Shows a board before Python has started, and keeps what the player does for Python to play.
// Python drew that board: on the last visit, or for a new player at build time. No rule is known here.
/* global PICTURES */

(() => {
  const root = document.documentElement;
  const portrait = matchMedia("(orientation: portrait)");
  const listening = new AbortController();
  const early = { seed: null, code: null, markup: null, inputs: [] };

  const SAFE_TAGS = /^(div|svg|g|rect|use)$/;
  const SAFE_ATTRIBUTES =
    /^(class|role|tabindex|aria-\w+|data-(row|col|face|turned)|viewBox|preserveAspectRatio|r?x|y|width|height)$/;
  const STEPS = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    Home: [0, -99],
    End: [0, 99],
  };

  function stored(name) {
    try {
      return localStorage.getItem(`mahjong-connect:${name}`);
    } catch {
      return null;
    }
  }

  async function findPreview() {
    if (stored("game") === null && stored("settings") === null) {
      const number = crypto.getRandomValues(new Uint32Array(1))[0] % PICTURES.count;
      const response = await fetch(`${PICTURES.folder}/${number}${portrait.matches ? "-turned" : ""}.json`);
      return response.json();
    }
    const preview = JSON.parse(stored("preview"));
    // A picture of any other save would be a wrong board.
    return preview.game === stored("game") ? preview : { flags: { theme: preview.flags.theme } };
  }

  /** Storage can hold anything, so only markup that can do nothing but be a board is let in. */
  function inert(markup) {
    const template = document.createElement("template");
    template.innerHTML = markup;
    const safe = ({ name, value }) => SAFE_ATTRIBUTES.test(name) || (name === "href" && value.startsWith("#"));
    for (const node of template.content.querySelectorAll("*")) {
      if (!SAFE_TAGS.test(node.localName) || ![...node.attributes].every(safe)) throw new Error("Not a board");
    }
    return template.content;
  }

  function setFlags(flags) {
    for (const [name, value] of Object.entries(flags)) {
      if (Object.hasOwn(root.dataset, name) && /^[a-z]+$/.test(value)) root.dataset[name] = value;
    }
  }

  function showBoard({ board, flags, texts, enabled, seed = null }) {
    const tiles = inert(board.markup);
    setFlags({ ...flags, board: "shown" });
    for (const node of document.querySelectorAll("[data-text]")) node.textContent = texts[node.dataset.text] ?? "";
    for (const node of document.querySelectorAll("[data-needs]")) {
      // Still open to taps: a move that is waiting for Python may be what enables it.
      node.toggleAttribute("data-dimmed", !enabled[node.dataset.needs]);
    }
    for (const side of ["rows", "cols"]) {
      document.getElementById("board").style.setProperty(`--${side}`, Number(board[side]));
    }
    document.getElementById("tiles").replaceChildren(tiles);
    Object.assign(early, { seed: Number.isInteger(seed) ? seed : null, code: board.code, markup: board.markup });
  }

  async function show() {
    const preview = await findPreview();
    setFlags({ theme: preview.flags.theme });
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
    }
    // Any fragment but a place in this page may be a link to another board.
    const linked = location.hash && !document.getElementById(location.hash.slice(1));
    if (preview.board && !linked && !listening.signal.aborted) showBoard(preview);
  }

  function tap(cell) {
    early.inputs.push({ cell: [Number(cell.dataset.row), Number(cell.dataset.col)] });
    if (cell.dataset.face) cell.ariaSelected = cell.ariaSelected ? null : "true";
  }

  function step(cell, [down, right]) {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    if (portrait.matches) [down, right] = [right, down];
    const within = (axis, by) => Math.max(0, Math.min(Number(cell.dataset[axis]) + by, cells.at(-1).dataset[axis]));
    const [row, col] = [within("row", down), within("col", right)];
    cells.find(({ dataset }) => Number(dataset.row) === row && Number(dataset.col) === col).focus();
  }

  function onClick({ target }) {
    const cell = target.closest("[role=gridcell]");
    const button = target.closest("[data-command]");
    if (cell) tap(cell);
    else if (button) early.inputs.push({ command: button.dataset.command, value: button.dataset.value ?? "" });
    if (button) button.closest(":popover-open")?.hidePopover();
  }

  function onKey(event) {
    const { target, key, code, shiftKey, altKey } = event;
    const control = event.ctrlKey || event.metaKey;
    const picks = key === "Enter" || key === " ";
    if (target.closest(".more") || document.querySelector(":popover-open")) return;
    if (!picks && !Object.hasOwn(STEPS, key)) {
      if (!event.repeat) early.inputs.push({ press: [key, code, control, shiftKey, altKey] });
      return;
    }
    const cell = target.closest("[role=gridcell]") ?? document.querySelector("[role=gridcell]");
    if (!cell || control || altKey || scrollY > innerHeight / 2 || (picks && target.closest("button, a"))) return;
    event.preventDefault();
    cell.focus();
    if (!picks) step(cell, STEPS[key]);
    else if (!event.repeat) tap(cell);
  }

  document.addEventListener("click", onClick, { signal: listening.signal });
  document.addEventListener("keydown", onKey, { signal: listening.signal });

  window.handOver = () => {
    listening.abort();
    return JSON.stringify(early);
  };

  // Without a preview the player simply sees the progress bar.
  show().catch(() => {});
})();
