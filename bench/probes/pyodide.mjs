// Stands in for Pyodide's loader, to keep hold of the interpreter that the page starts.
import { loadPyodide as load } from "./pyodide.mjs?real";

export async function loadPyodide(options) {
  const pyodide = await load(options);
  globalThis.probe.pyodide = pyodide;
  return pyodide;
}
