// The offline cache: one cache per release, filled whole or not at all.
// The build defines the release's name, and each file with its hash.
/* global RELEASE, FILES */

// Other apps, and other copies of this one, share the origin. Only caches with this prefix are ours.
const PREFIX = `mahjong-connect ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;

const address = (path) => new URL(path, self.registration.scope).href;
const HASHES = new Map(Object.entries(FILES).map(([path, hash]) => [address(path), hash]));

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** A file, from the nearest place with the right bytes: an older release, the HTTP cache, the server. */
async function obtain(url) {
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => caches.match(url, { cacheName, ignoreVary: true })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response?.ok && (await hashOf(response.clone())) === HASHES.get(url)) return response;
  }
  throw new Error(`${url} is missing, or from another release`);
}

async function missingFiles() {
  const stored = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  return [...HASHES.keys()].filter((url) => !stored.some((request) => request.url === url));
}

/** Add whatever the cache lacks. Nothing is stored until everything has arrived. */
async function fill() {
  const missing = await missingFiles();
  const responses = await Promise.all(missing.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((url, index) => cache.put(url, responses[index])));
}

async function respond(request, url) {
  const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // The server may no longer have what was evicted, so such a visit starts from the server's page.
  if (cached && request.mode === "navigate" && (await missingFiles()).length) {
    return fetch(request).catch(() => cached);
  }
  return cached ?? fetch(request);
}

async function takeOver() {
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** What the page may ask. A release waits for "activate", or for its last tab to close. */
const ANSWERS = {
  release: async () => RELEASE,
  fill: () => fill().then(() => true, () => false),
  activate: () => self.skipWaiting(),
};

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  event.waitUntil(ANSWERS[event.data]?.().then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !HASHES.has(url)) return;
  // Broken storage must not take the online game down with it.
  event.respondWith(respond(event.request, url).catch(() => fetch(event.request)));
});
