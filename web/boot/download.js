// Fetches the page's Python, all files at once, with real progress.
// Pyodide and micropip cannot do it: on a failed download they hang, or report something else.

export const STALL_MS = 20_000;

export class DownloadError extends Error {}

export const address = (path) => new URL(path, document.baseURI).href;

/**
 * Start every download in `files`, a map of role to {url, size}. A stalled download goes on trying.
 *
 * Returns a promise by role, of a module or a Response, and `done`, a promise that all have arrived.
 */
export function startDownloads(files, { onProgress, onStall }) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let over = false;
  let timer;

  function advance(bytes) {
    if (over) return;
    received += bytes;
    onProgress(received / total);
    clearTimeout(timer);
    timer = setTimeout(onStall, STALL_MS);
  }

  // Counts a copy. The original stays unread, so that WebAssembly can compile from it as it arrives,
  // and the browser can keep the compiled code for the next visit.
  async function count(response) {
    if (!response.ok) throw new DownloadError(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) advance(chunk.length);
  }

  const started = {};
  const arrivals = Object.entries(files).map(([role, { url, size }]) => {
    if (url.endsWith(".mjs")) {
      started[role] = import(address(url));
      return started[role].then(() => advance(size));
    }
    // Low priority leaves the line free for the first board.
    started[role] = fetch(url, { priority: "low" });
    return started[role].then(count);
  });
  advance(0);

  const done = Promise.all(arrivals)
    .catch((error) => {
      // Both fetch and import report a network failure as a TypeError.
      throw error instanceof TypeError ? new DownloadError(error.message) : error;
    })
    .finally(() => {
      over = true;
      clearTimeout(timer);
    });
  return { ...started, done };
}
