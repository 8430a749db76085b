// Starts Python and hands the page to main.start(), or says plainly why it cannot.
// The build puts BUILD, download.js and offline.js in front of this file.
/* global BUILD, DownloadError, startDownloads, keepOffline, reloadIntoNewest */

// The share of the progress bar that downloading fills. Python's steps fill the rest.
const DOWNLOADED = 0.8;
const START_LIMIT_MS = 60_000;

const loading = (part) => document.getElementById(`loading-${part}`);
const address = (path) => new URL(path, document.baseURI).href;

function showProgress(fraction) {
  loading("bar").value = fraction;
}

function showFailure(message, { retry = false, details = "" } = {}) {
  document.documentElement.toggleAttribute("data-load-failed", true);
  loading("text").textContent = message;
  loading("retry").hidden = !retry;
  loading("retry").addEventListener("click", reloadIntoNewest);
  loading("details").textContent = details;
  loading("details").hidden = !details;
}

/** Let the browser take input. Unlike a timer, a message is not slowed in a background tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Wait until the page has been drawn. A hidden page never is. */
async function painted() {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
  await breathe();
}

async function loadRuntime(downloads) {
  const [{ loadPyodide }] = await Promise.all([downloads.loader, downloads.runtime, painted()]);

  // Pyodide takes these two only by URL. Answering its fetches saves downloading them again.
  const { wasm, stdlib } = BUILD.downloads;
  const answers = { [address(wasm.url)]: downloads.wasm, [address(stdlib.url)]: downloads.stdlib };
  const { fetch } = window;
  window.fetch = (url, options) => answers[url] ?? fetch(url, options);
  try {
    return await loadPyodide({
      indexURL: new URL(".", address(wasm.url)).href,
      stdLibURL: address(stdlib.url),
      lockFileContents: BUILD.lock,
    });
  } finally {
    window.fetch = fetch;
  }
}

/** Settle as `starting` does, unless a download fails. Pyodide just hangs when its WebAssembly is refused. */
async function watch(starting, downloaded) {
  starting.catch(() => {}); // A failed download is the better explanation.
  await downloaded;
  let timer;
  const hung = new Promise((_, reject) => {
    timer = setTimeout(reject, START_LIMIT_MS, new Error("Python did not start. The browser may be too old."));
  });
  return Promise.race([starting, hung]).finally(() => clearTimeout(timer));
}

async function startGame() {
  const downloads = startDownloads(BUILD.downloads, (fraction) => showProgress(fraction * DOWNLOADED));
  const pyodide = await watch(loadRuntime(downloads), downloads.done);

  async function store(role) {
    const path = `/tmp/${BUILD.downloads[role].url.split("/").pop()}`;
    pyodide.FS.writeFile(path, new Uint8Array(await (await downloads[role]).arrayBuffer()));
    return path;
  }
  const [wheel, page] = await Promise.all([store("wheel"), store("page")]);

  const steps = [
    () => pyodide.pyimport("micropip"),
    () => pyodide.pyimport("micropip").install(`emfs:${wheel}`),
    () => pyodide.pyimport("mahjong_connect"),
    () => pyodide.pyimport("sys").path.insert(0, page),
    () => pyodide.pyimport("main"),
    () => pyodide.pyimport("main").start(),
  ];
  for (const [index, step] of steps.entries()) {
    showProgress(DOWNLOADED + ((1 - DOWNLOADED) * (index + 1)) / steps.length);
    await breathe();
    await step();
  }
}

async function boot() {
  if (location.protocol === "file:") {
    showFailure("The game cannot run from a file. Serve it with “python3 build.py serve”, or from a web server.");
    return;
  }
  if (!window.WebAssembly?.instantiateStreaming) {
    showFailure("The game needs WebAssembly, which this browser lacks or has turned off. Try another browser.");
    return;
  }
  try {
    await startGame();
  } catch (error) {
    if (error instanceof DownloadError) {
      showFailure(`${error.message} Check your connection and try again.`, { retry: true });
    } else {
      showFailure("The game could not start.", { retry: true, details: error.message ?? String(error) });
    }
    return;
  }
  // Only now: it copies what was just downloaded, and a release that cannot start is not worth keeping.
  keepOffline();
}

boot();
