// Reports a browser that is too old, and a script or stylesheet that did not arrive whole. The build writes this
// into the page itself, and gives those files `integrity`, so that a cut or garbled one fails as a missing one does.
import { STALL_MS } from "./download.js";
import { reloadIntoNewest, reloadWithout } from "./reload.js";
import { showFailure } from "./status.js";

const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
const failed = [];

/** For each of the oldest browsers in builder/bundle.py, something that came with it or just before. */
const isNewEnough = () =>
  window.CSS?.supports("color", "color-mix(in srgb, red, red)") && // Chrome 111
  Array.prototype.toSorted && // Firefox 115
  window.CompressionStream; // Safari 16.4

function turnAway() {
  showFailure("old");
  document.querySelector("link[rel=stylesheet][integrity]").remove(); // Half understood, it might hide the message.
  showOnlyTheMessage();
}

async function fail(file, details) {
  failed.push(file.src ?? file.href);
  await parsed;
  if (file.rel === "stylesheet") showOnlyTheMessage();
  showFailure(details ? "start" : "download", { retry: () => reloadWithout(failed), details });
}

/** Unstyled, the rest of the page would bury it. */
function showOnlyTheMessage() {
  const message = document.getElementById("loading");
  for (const part of Array.from(document.body.children)) if (part !== message) part.style.display = "none";
  document.body.appendChild(message);
}

function onError({ target, message }) {
  // An exception counts only if it stops a script's first run, as syntax too new for the browser does.
  const file = target === window ? document.currentScript : target;
  if (file?.integrity || file?.dataset?.name === "early.js") fail(file, message);
}

function onStall() {
  if (document.readyState === "loading") return; // The messages have not been read yet.
  const styles = document.querySelector("link[rel=stylesheet][integrity]");
  if (!styles || styles.sheet) {
    showFailure("stalled", { retry: reloadIntoNewest });
  } else {
    styles.remove(); // Nothing is drawn while the browser waits for it.
    fail(styles);
  }
}

if (!isNewEnough()) parsed.then(turnAway);
if (location.protocol === "file:") parsed.then(() => showFailure("file"));
addEventListener("error", onError, { capture: true });
// By then boot.js has run, and it watches its own downloads.
const timer = setTimeout(onStall, STALL_MS);
document.addEventListener("DOMContentLoaded", () => clearTimeout(timer));
