// Runs before the first frame: shows the page in the player's language, with a board to play on until
// Python has started. No rule is known here: the engine has put all that is needed into a snapshot.
import { hasArt, loadArt } from "../art.js";
import { describeLanguage, preferredLanguage, startLanguage, switchLanguage } from "../language.js";
import { stored, storedObject } from "../storage.js";
import { listen } from "./input.js";
import { Play } from "./play.js";
import { all, findSnapshot, showScene, showTheme } from "./snapshot.js";

const SNAPSHOT_PATIENCE_MS = 500;
const TILES_PATIENCE_MS = 3000;
const root = document.documentElement;
const listening = new AbortController();
const { signal } = listening;
const worded = startLanguage();
let play = null;

const after = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const tooLate = after(SNAPSHOT_PATIENCE_MS);
const ownTiles = Promise.race([loadArt(storedObject("settings")?.tiles), after(TILES_PATIENCE_MS)]);
const firstPaint = new Promise((resolve) => {
  const onPaint = (paints) => paints.getEntriesByName("first-contentful-paint").forEach(resolve);
  new PerformanceObserver(onPaint).observe({ type: "paint" });
});
// One frame more, for a pair that is tapped at once. All other work waits for this.
// An observer reports just after a frame. The start must not depend on a timer, which may be held back.
const nextFrame = () => new Promise((resolve) => new IntersectionObserver(resolve).observe(root));
const onScreen = Promise.race([firstPaint.then(nextFrame), tooLate]);

function showPanels() {
  delete root.dataset.preparing;
  // The browser could not scroll to #guide while it was hidden.
  const target = document.querySelector(":target");
  if (target && !scrollY) target.scrollIntoView({ behavior: "instant" });
}

async function start() {
  showTheme();
  // The first frame is the first screen, whole. An earlier one would delay the board, and flash English.
  root.dataset.preparing = "all";
  const finding = findSnapshot();
  await Promise.allSettled([worded, ownTiles, Promise.race([finding, tooLate])]);
  root.dataset.preparing = "panels";
  onScreen.then(showPanels);
  if (!signal.aborted) for (const button of all("button[data-command]")) button.disabled = true;

  const found = await finding;
  if (!found || signal.aborted) return;
  showScene(found.snapshot);
  play = new Play(found);
  for (const button of all("[data-command=pause]")) button.disabled = found.snapshot.over;
  listen(play, signal);
  watchTheView(() => signal.aborted || play.update());
}

function watchTheView(update) {
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("pagehide", update, { signal });
  // Asking where the board is would make each tap wait for a layout.
  const onScroll = (changes) => {
    play.scrolledAway = !changes.at(-1).isIntersecting;
    update();
  };
  new IntersectionObserver(onScroll, { rootMargin: "-25% 0px 100% 0px" }).observe(document.querySelector(".stage"));
  new MutationObserver(update).observe(root, { attributeFilter: ["data-load-failed"] });
  play.grid.turn.addEventListener("change", () => play.grid.show(), { signal });
}

window.early = {
  language: Promise.all([worded, onScreen]).then(describeLanguage),
  switchLanguage,
  preferredLanguage,
  hasArt,
  loadArt,
  onScreen,
  secondTap: () => play?.secondTap,
  handOver() {
    listening.abort();
    for (const button of all("button[data-command]")) button.disabled = false;
    return JSON.stringify(play?.handOver() ?? { progress: stored("early"), picked: null, grid: null });
  },
};

// Without a usable snapshot the player simply sees the progress bar.
start().catch(() => {
  root.dataset.board = "none";
  document.getElementById("tiles")?.replaceChildren();
});
