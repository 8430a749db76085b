// Usage: node run.mjs SCRIPT JOB_FOLDER
// Runs main() of one of the scripts beside this file in Pyodide, on the job's stdlib.zip if it has one.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, job] = process.argv.slice(2);
const stdlib = join(job, "stdlib.zip");

try {
  const pyodide = await loadPyodide({
    // Left to itself, Pyodide reads its folder out of a stack trace, and misreads one with parentheses.
    indexURL: fileURLToPath(new URL("../../node_modules/pyodide/", import.meta.url)),
    stdLibURL: existsSync(stdlib) ? stdlib : undefined,
    // Columns only underline the source in a traceback, and the page has no source to underline.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/job", job);
  pyodide.mountNodeFS("/scripts/precompile", fileURLToPath(new URL(".", import.meta.url)));
  pyodide.pyimport("sys").path.append("/scripts");
  await pyodide.pyimport(`precompile.${script}`).main();
} catch (error) {
  // Left uncaught, Node would print Pyodide's megabyte of minified source.
  console.error(error.message);
  process.exit(1);
}
