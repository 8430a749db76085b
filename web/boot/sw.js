// The offline cache: one cache per release, filled whole or not at all.
// The build defines the release's name, and by path the hash of each file that it needs or may keep.
/* global RELEASE, NEEDED, OPTIONAL */

// Other apps, and other copies of this one, share the origin. Only caches with this prefix are ours.
const PREFIX = `mahjong-connect ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;

const address = (path) => new URL(path, self.registration.scope).href;
const HASHES = new Map(Object.entries({ ...NEEDED, ...OPTIONAL }).map(([path, hash]) => [address(path), hash]));
const NEEDED_URLS = Object.keys(NEEDED).map(address);
const OPTIONAL_URLS = Object.keys(OPTIONAL).map(address);

/** The file that an address stands for. */
function fileAt(href) {
  const { origin, pathname } = new URL(href);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function urlsIn(name) {
  const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
  return requests.map((request) => request.url);
}

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** A file, from the nearest place with the right bytes: an older release, the HTTP cache, the server. */
async function obtain(url) {
  // The HTTP cache has a page under the address that it was opened at, query and all.
  const tab = (await self.clients.matchAll({ includeUncontrolled: true })).find((open) => fileAt(open.url) === url);
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => caches.match(url, { cacheName, ignoreVary: true })),
    () => fetch(tab?.url ?? url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok || (await hashOf(response.clone())) !== HASHES.get(url)) continue;
    // Some hosts redirect ./ to index.html, and a browser refuses a page that bears the mark of that.
    return response.redirected ? new Response(response.body, response) : response;
  }
  throw new Error(url);
}

async function missingFrom(urls) {
  const stored = await urlsIn(CACHE);
  return urls.filter((url) => !stored.includes(url));
}

/** Add those of the files that the cache lacks. Nothing is stored until all have arrived. */
async function store(urls) {
  const missing = await missingFrom(urls);
  const responses = await Promise.all(missing.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((url, index) => cache.put(url, responses[index])));
}

/** An update must not cost the player an optional file, so it needs its own version of each that is held. */
async function install() {
  // Files go together by name, as ja/ and languages/ja.HASH.bin do.
  const nameOf = (url) => url.match(/([^/.]*)[^/]*\/?$/)[1];
  const held = (await Promise.all((await ourCaches()).map(urlsIn))).flat().map(nameOf);
  await store([...NEEDED_URLS, ...OPTIONAL_URLS.filter((url) => held.includes(nameOf(url)))]);
}

/** Make the cache whole, and add what optional files of these can be had. */
async function fill(wanted) {
  await store(NEEDED_URLS);
  await Promise.allSettled(OPTIONAL_URLS.filter((url) => wanted.includes(url)).map((url) => store([url])));
}

async function respond(request, url) {
  if (OPTIONAL_URLS.includes(url)) await store([url]);
  const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // The server may no longer have what was evicted, so such a visit starts from the server's page.
  if (cached && request.mode === "navigate" && (await missingFrom(NEEDED_URLS)).length) {
    return fetch(request).catch(() => cached);
  }
  return cached ?? fetch(request);
}

/** Offline, a language's page that was never visited leads to the main one, so that a friend's link opens. */
function fromServer(request, url) {
  return fetch(request).catch((error) => {
    if (request.mode !== "navigate" || !OPTIONAL_URLS.includes(url)) throw error;
    return Response.redirect(address("./"));
  });
}

async function takeOver() {
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** What a page of any release may ask. A release waits for "activate", or for its last tab to close. */
const ANSWERS = {
  release: async () => RELEASE,
  fill: (urls) => fill(urls.map(fileAt)).then(() => true, () => false),
  activate: () => self.skipWaiting(),
};

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  const [question, ...details] = [event.data].flat();
  event.waitUntil(ANSWERS[question]?.(details).then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const url = fileAt(event.request.url);
  if (event.request.method !== "GET" || !HASHES.has(url)) return;
  // Broken storage must not take the online game down with it.
  event.respondWith(respond(event.request, url).catch(() => fromServer(event.request, url)));
});
