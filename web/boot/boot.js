// Starts Python and hands the page to main.start(), or says plainly why it cannot.
/* global DOWNLOADS, PYODIDE_LOCK */
import { DownloadError, address, discardDownloads, startDownloads } from "./download.js";
import { keepOffline, reloadIntoNewest } from "./offline.js";

// The share of the progress bar that downloading fills. Python's steps fill the rest.
const DOWNLOADED = 0.8;

const root = document.documentElement;
const loading = (part) => document.getElementById(`loading-${part}`);
const LOADING_TEXT = loading("text").textContent;

function showProgress(fraction) {
  loading("bar").value = fraction;
  if (root.hasAttribute("data-load-failed")) showStatus(); // A stall has ended.
}

/** Show a failure, with what Retry should do if it can help. With no arguments, show that all is well. */
function showStatus(failure = "", { retry = null, details = "" } = {}) {
  root.toggleAttribute("data-load-failed", Boolean(failure));
  loading("text").textContent = failure || LOADING_TEXT;
  Object.assign(loading("retry"), { hidden: !retry, onclick: retry });
  Object.assign(loading("details"), { hidden: !details, textContent: details });
}

function showNetworkFailure(failure) {
  showStatus(`${failure} Check your connection and try again.`, { retry: reloadIntoNewest });
}

/** Let the browser take input. Unlike a timer, a message is not slowed in a background tab. */
function yieldToBrowser() {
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
  await yieldToBrowser();
}

/**
 * Start Pyodide on our downloads.
 *
 * It takes its WebAssembly and library only by URL, and hangs if the browser refuses the WebAssembly.
 * So while it starts, and no longer, two browser functions answer it from here.
 */
async function loadRuntime(downloads) {
  const { wasm, stdlib } = DOWNLOADS;
  const inHand = Promise.all([WebAssembly.compileStreaming(downloads.wasm), downloads.done]);
  // Pyodide sets itself up while the rest is still arriving and compiling, unless that has failed.
  const maySetUp = Promise.all([downloads.loader, painted()]);
  const [{ loadPyodide }] = await Promise.race([maySetUp, inHand.then(() => maySetUp)]);

  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    // A failure is ours to report, so Pyodide is left waiting.
    const whenInHand = (make) => new Promise((answer) => inHand.then(make).then(answer, reject));
    const answers = {
      [address(wasm.url)]: whenInHand(() => downloads.wasm),
      [address(stdlib.url)]: whenInHand(() => downloads.stdlib),
    };
    window.fetch = (url, options) => answers[url] ?? fetch(url, options);
    WebAssembly.instantiateStreaming = (_, imports) =>
      whenInHand(async ([module]) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
    loadPyodide({
      indexURL: new URL(".", address(wasm.url)).href,
      stdLibURL: address(stdlib.url),
      lockFileContents: PYODIDE_LOCK,
    }).then(resolve, reject);
  }).finally(() => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

async function startGame() {
  // Given this, Pyodide runs coroutines on side stacks, and Chromium's memory samplers can crash on those.
  delete WebAssembly.Suspending;

  const downloads = startDownloads(DOWNLOADS, {
    onProgress: (fraction) => showProgress(fraction * DOWNLOADED),
    onStall: () => showNetworkFailure("The download has stalled."),
  });
  const pyodide = await loadRuntime(downloads).catch(async (error) => {
    await downloads.done; // If a download failed, that is the better explanation.
    throw error;
  });

  const bytes = async (role) => new Uint8Array(await (await downloads[role]).arrayBuffer());
  const wheel = `/tmp/${DOWNLOADS.wheel.url.split("/").pop()}`;
  pyodide.FS.writeFile(wheel, await bytes("wheel"));
  pyodide.pyimport("sitecustomize").import_from(pyodide.toPy(await bytes("page")));

  const steps = [
    () => pyodide.pyimport("micropip"),
    () => pyodide.pyimport("micropip").install(`emfs:${wheel}`),
    () => pyodide.pyimport("mahjong_connect"),
    () => pyodide.pyimport("main"),
    () => pyodide.pyimport("main").start(),
  ];
  for (const [index, step] of steps.entries()) {
    showProgress(DOWNLOADED + ((1 - DOWNLOADED) * (index + 1)) / steps.length);
    await yieldToBrowser();
    await step();
  }
}

async function boot() {
  if (location.protocol === "file:") {
    showStatus("The game cannot run from a file. Use “python3 build.py serve”, or any web server.");
    return;
  }
  if (!window.WebAssembly?.compileStreaming) {
    showStatus("The game needs WebAssembly, which is missing or turned off here. Try another browser.");
    return;
  }
  try {
    await startGame();
  } catch (error) {
    if (error instanceof DownloadError) {
      showNetworkFailure("Part of the game could not be downloaded.");
    } else {
      // The cause may be a damaged download, which a plain reload would use again.
      const retry = () => discardDownloads(DOWNLOADS).then(reloadIntoNewest);
      showStatus("The game could not start.", { retry, details: String(error) });
    }
    return;
  }
  // Only now: it copies what was just downloaded, and a release that cannot start is not worth keeping.
  keepOffline();
}

boot();
