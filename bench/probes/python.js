// Looks into the page's Python, which pyodide.mjs hands over. `_module` is Pyodide's private side.
/* global probe */

{
  let pyodide;
  const proxies = new Set();

  Object.assign(probe, {
    adopt(started) {
      pyodide = started;
      // Pyodide can list each proxy until it is destroyed. A weak list still lets garbage be collected.
      const references = new WeakMap();
      Object.assign(pyodide._module.pyproxy_alloc_map, {
        set: (proxy) => proxies.add(references.set(proxy, new WeakRef(proxy)).get(proxy)),
        delete: (proxy) => proxies.delete(references.get(proxy)),
      });
      pyodide._module.enable_pyproxy_allocation_tracing();
    },

    /** Run Python apart from the page's names, and give the value of its last expression. */
    python(source, names = {}) {
      const globals = pyodide.toPy(names);
      try {
        return pyodide.runPython(source, { globals });
      } finally {
        globals.destroy();
      }
    },

    memory: () => ({
      objects: probe.python("import gc; gc.collect(); len(gc.get_objects())"),
      proxies: [...proxies].filter((reference) => reference.deref()).length,
      references: pyodide._module._hiwire_num_refs(),
      bytes: pyodide._module.HEAP8.length,
    }),
  });
}
