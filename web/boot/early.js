// Runs before the first frame: shows the page in the player's language, with a board to play on until
// Python has started. No rule is known here. The engine has put into the picture the pairs that may go.
import { listen } from "./early-input.js";
import { EarlyPlay } from "./early-play.js";
import { preferredLanguage, startLanguage, switchLanguage } from "./language.js";
import { findPicture, showScene, showTheme } from "./picture.js";
import { stored } from "./storage.js";

const PICTURE_PATIENCE_MS = 500;
const root = document.documentElement;
const listening = new AbortController();
const language = startLanguage();
let play = null;

const tooLate = new Promise((resolve) => setTimeout(resolve, PICTURE_PATIENCE_MS));
const firstPaint = new Promise((resolve) => {
  const onPaint = (paints) => paints.getEntriesByName("first-contentful-paint").forEach(resolve);
  new PerformanceObserver(onPaint).observe({ type: "paint" });
});
const onScreen = Promise.race([firstPaint, tooLate]);

function showPanels() {
  delete root.dataset.preparing;
  // The browser could not scroll to #guide while it was hidden.
  if (!scrollY) document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
}

async function start() {
  showTheme();
  // The first frame is the first screen, whole. An earlier one would delay the board, and flash English.
  root.dataset.preparing = "all";
  const finding = findPicture();
  await Promise.allSettled([language, Promise.race([finding, tooLate])]);
  root.dataset.preparing = "panels";
  onScreen.then(showPanels);

  const found = await finding;
  if (!found || listening.signal.aborted) return;
  const begun = new EarlyPlay(found);
  showScene(found.picture);
  begun.resume();
  play = begun; // Only now: a damaged picture may throw at any step, and Python trusts `play` to be on show.
  listen(play, listening.signal);
}

window.early = {
  language,
  switchLanguage,
  preferredLanguage,
  onScreen,
  secondTap: () => play?.secondTap,
  handOver() {
    listening.abort();
    return JSON.stringify(play?.handOver() ?? { progress: stored("early"), grid: null, waiting: null });
  },
};

// Without a sound picture the player simply sees the progress bar.
start().catch(() => {
  root.dataset.board = "none";
  document.getElementById("tiles")?.replaceChildren();
});
