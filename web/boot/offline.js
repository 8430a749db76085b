// The page's side of the offline cache: install it, say when it is whole, and offer a new release.
/* global RELEASE */
import { reloadIntoNewest, workers } from "./reload.js";

// The pauses between tries. After the last, only coming online or back into view brings another.
const PAUSES_MS = [5_000, 20_000, 80_000, 320_000];

const root = document.documentElement;
let pauses = 0;
let timer;

export function keepOffline() {
  // A private window may refuse. The game then works online only, and never claims otherwise.
  if (!workers()) return;
  document.getElementById("update").addEventListener("click", reloadIntoNewest);
  workers().addEventListener("controllerchange", () => refresh());
  // An installed game may stay open for weeks, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => document.hidden || refresh({ update: navigator.onLine }));
  addEventListener("online", () => refresh({ update: true }));
  refresh();
}

/** Find out anew whether the game would start offline: the browser may evict files at any time. */
async function refresh({ update = false } = {}) {
  root.removeAttribute("data-offline-ready");
  const whole = await fillCache(update).catch(() => false);
  root.toggleAttribute("data-offline-ready", whole);
  clearTimeout(timer);
  if (whole) pauses = 0;
  else if (pauses < PAUSES_MS.length) timer = setTimeout(refresh, PAUSES_MS[pauses++]);
}

async function fillCache(update) {
  // Each time, because a first install that fails takes its registration with it.
  const registration = await workers().register("sw.js");
  if (registration.active && update) registration.update().catch(() => {});
  registration.onupdatefound = () => offerUpdate(registration);
  offerUpdate(registration);

  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) await stateChange(worker);
  const kept = [location, ...document.querySelectorAll("link[data-keep]")].map((link) => link.href);
  return worker.state === "activated" && ask(worker, ["fill", ...kept]);
}

async function offerUpdate(registration) {
  if (!registration.active) return; // The first install is no update.
  if (registration.installing) stateChange(registration.installing).then(() => offerUpdate(registration));
  const { active, waiting } = registration;
  const running = (await ask(waiting ?? active, "release")) === RELEASE;
  // After a forced reload or an eviction, this page already is the release that waits.
  if (running && waiting) waiting.postMessage("activate");
  document.getElementById("update").hidden = running;
}

function stateChange(worker) {
  return new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}

/** Put one of sw.js's questions to a worker. */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(question, [port2]);
  });
}
