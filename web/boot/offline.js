// The page's side of the offline cache: install it, say when it is whole, and offer a new release.
/* global RELEASE */
import { address } from "./download.js";

/** The service worker container, or undefined where there is none or merely reading it throws. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Put one of sw.js's questions to a worker. */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(question, [port2]);
  });
}

export async function keepOffline() {
  // A private window may refuse. The game then works online only, and never claims otherwise.
  const registration = await workers()?.register("sw.js").catch(() => undefined);
  if (!registration) return;

  async function checkCache() {
    const whole = await ask((await workers().ready).active, "fill");
    document.documentElement.toggleAttribute("data-offline-ready", whole);
  }

  async function offerUpdate() {
    const { active, waiting } = registration;
    const newest = waiting ?? active;
    if (!active) return; // The first install is no update.
    const running = (await ask(newest, "release")) === RELEASE;
    // After a forced reload or an eviction, this page already is the release that waits.
    if (running && waiting) waiting.postMessage("activate");
    document.getElementById("update").hidden = running;
  }

  function followInstall() {
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target.state === "installed") offerUpdate();
    });
  }

  document.getElementById("update").addEventListener("click", reloadIntoNewest);
  registration.addEventListener("updatefound", followInstall);
  workers().addEventListener("controllerchange", checkCache);
  // An installed game may stay open for weeks, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
  followInstall();
  offerUpdate();
  if (registration.active) checkCache();
}

/** Reload, into the release that waits if there is one. */
export async function reloadIntoNewest() {
  const registration = await workers()?.getRegistration().catch(() => undefined);
  // Before ours is installed, that may be the registration of another app, higher up the path.
  const waiting = registration?.scope === address(".") && registration.waiting;
  if (waiting) {
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage("activate");
    });
  }
  location.reload();
}
