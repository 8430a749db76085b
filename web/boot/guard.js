// Reports a script or stylesheet that did not arrive whole. The build writes this into the page itself,
// and gives those files `integrity`, so that a cut or garbled one fails as a missing one does.
import { STALL_MS } from "./download.js";
import { reloadIntoNewest, reloadWithout } from "./reload.js";
import { showFailure } from "./status.js";

const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
const failed = [];

async function fail(file, details) {
  failed.push(file.src ?? file.href);
  await parsed;
  if (file.rel === "stylesheet") showOnlyTheMessage();
  showFailure(details ? "start" : "download", { retry: () => reloadWithout(failed), details });
}

/** Unstyled, the rest of the page would bury it. */
function showOnlyTheMessage() {
  for (const part of document.body.children) part.style.display = "none";
  document.body.prepend(document.getElementById("loading"));
}

function onError({ target, message }) {
  // An exception counts only if it stops a script's first run, as syntax too new for the browser does.
  const file = target === window ? document.currentScript : target;
  if (file?.integrity) fail(file, message);
}

function onStall() {
  if (document.readyState === "loading") return; // The messages have not been read yet.
  const styles = document.querySelector("link[rel=stylesheet]");
  if (styles.sheet) {
    showFailure("stalled", { retry: reloadIntoNewest });
  } else {
    styles.remove(); // Nothing is drawn while the browser waits for it.
    fail(styles);
  }
}

if (location.protocol === "file:") {
  parsed.then(() => showFailure("file"));
}
addEventListener("error", onError, { capture: true });
// By then boot.js has run, and it watches its own downloads.
const timer = setTimeout(onStall, STALL_MS);
document.addEventListener("DOMContentLoaded", () => clearTimeout(timer));
