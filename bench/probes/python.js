// Runs code in the page's Python, which pyodide.mjs hands over as `probe.pyodide`.
/* global probe */

/** The value of the last expression. The code sees these names, and none of the page's. */
probe.python = (source, names) => probe.pyodide.runPython(source, { globals: probe.pyodide.toPy(names) });
