// Runs before the first frame: shows the page in the player's language, with a board to play on until
// Python has started. No rule is known here. The engine has put into the picture the pairs that may go.
import { listen } from "./early-input.js";
import { EarlyPlay } from "./early-play.js";
import { preferredLanguage, startLanguage, switchLanguage } from "./language.js";
import { findPicture, showScene, showTheme } from "./picture.js";
import { stored } from "./storage.js";

const listening = new AbortController();
const language = startLanguage();
let play = null;

async function start() {
  showTheme();
  const [found] = await Promise.all([findPicture(), language]);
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
  handOver() {
    listening.abort();
    return JSON.stringify(play?.handOver() ?? { progress: stored("early"), grid: null, waiting: null });
  },
};

// Without a sound picture the player simply sees the progress bar.
start().catch(() => {
  document.documentElement.dataset.board = "none";
  document.getElementById("tiles")?.replaceChildren();
});
