// What the buttons "Try again" and "Update" do.
import { address } from "./download.js";

/** The service worker container, or undefined where there is none or merely reading it throws. */
export function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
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

/** Reload without the HTTP cache's copies of files that may be damaged. Beginning to fetch one drops it. */
export async function reloadWithout(urls) {
  await Promise.allSettled(urls.map(async (url) => (await fetch(url, { cache: "reload" })).body.cancel()));
  await reloadIntoNewest();
}
