"""Scripts that run in Pyodide under Node, since only the page's own Python can compile for the page.

`run.mjs` starts one of them. Each finds its inputs in /job and leaves its results in /job/out.
"""
