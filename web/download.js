// Fetches the page's Python, all files at once, with real progress.
// Pyodide and micropip cannot do it: on a failed download they hang, or report something else.
/* exported DownloadError, startDownloads */

const STALL_MS = 20_000;

class DownloadError extends Error {}

/**
 * Start every download in `files`, a map of role to {url, size}.
 *
 * Returns a promise by role, of a module or a Response, and `done`, a promise that all arrived whole.
 */
function startDownloads(files, onProgress) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let onStall;
  const stalled = new Promise((_, reject) => (onStall = reject));
  let received = 0;
  let timer;

  function advance(bytes) {
    received += bytes;
    onProgress(received / total);
    clearTimeout(timer);
    timer = setTimeout(() => onStall(new DownloadError("The download has stalled.")), STALL_MS);
  }

  // Counts a copy. The original stays unread, so that WebAssembly can compile from it as it arrives.
  async function count(response, size) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    let missing = size;
    for (let chunk; (chunk = (await reader.read()).value); missing -= chunk.length) advance(chunk.length);
    if (missing) throw new Error(`${response.url}: wrong size`);
  }

  advance(0);
  const started = {};
  const arrivals = Object.entries(files).map(async ([role, { url, size }]) => {
    const address = new URL(url, document.baseURI).href;
    if (url.endsWith(".mjs")) {
      await (started[role] = import(address));
      advance(size);
    } else {
      // Low priority leaves the line free for the first board.
      await count(await (started[role] = fetch(address, { priority: "low" })), size);
    }
  });
  const all = Promise.all(arrivals).catch((cause) => {
    throw new DownloadError("Part of the game could not be downloaded.", { cause });
  });
  return { ...started, done: Promise.race([all, stalled]).finally(() => clearTimeout(timer)) };
}
