// The least that a page must do to have the engine, done the way that Pyodide's manual shows.

(async ({ micropip, engine }) => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location).href);
  await pyodide.pyimport("micropip").install(new URL(engine, location).href);
  pyodide.pyimport("mahjong_connect");
  document.documentElement.toggleAttribute("data-ready");
})(document.currentScript.dataset).catch((error) => {
  document.getElementById("loading").textContent = error;
  document.documentElement.toggleAttribute("data-load-failed");
});
