// Starts Python and hands the page to main.start().
/* global DOWNLOADS, PYODIDE_LOCK */
import { address, startDownloads } from "./download.js";

// The share of the progress that is downloading. Python's steps are the rest.
const DOWNLOADED = 0.8;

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

/** Each step of the start blocks the page, so none begins between the two taps of a pair. */
async function betweenPairs() {
  await yieldToBrowser();
  await window.early?.secondTap()?.then(painted);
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
  const { loadPyodide } = await Promise.race([downloads.loader, inHand.then(() => downloads.loader)]);
  await betweenPairs();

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
      whenInHand(async ([module]) => {
        await betweenPairs();
        const instance = await WebAssembly.instantiate(module, imports);
        await betweenPairs();
        return { module, instance };
      });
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

export async function startPython({ onProgress, onStall }) {
  // Given this, Pyodide runs coroutines on side stacks, and Chromium's memory samplers can crash on those.
  delete WebAssembly.Suspending;

  // The board comes first: it can be played without Python.
  await window.early?.onScreen;
  const downloads = startDownloads(DOWNLOADS, {
    onProgress: (fraction) => onProgress(fraction * DOWNLOADED),
    onStall,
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
    () => ["compiled", "micropip"].map((name) => pyodide.pyimport(name)),
    () => pyodide.pyimport("micropip").install(`emfs:${wheel}`),
    () => pyodide.pyimport("mahjong_connect"),
    () => pyodide.pyimport("main"),
    () => pyodide.pyimport("main").start(),
  ];
  for (const [index, step] of steps.entries()) {
    onProgress(DOWNLOADED + ((1 - DOWNLOADED) * (index + 1)) / steps.length);
    await betweenPairs();
    await step();
  }
}
