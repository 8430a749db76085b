// The moments of a start, in milliseconds since the navigation began.
/* global probe */

{
  const tile = () => document.querySelector("[role=gridcell][data-face]");
  const ready = probe.flagged("data-ready");
  let shift = 0;
  let drawn = null;

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  probe.when(tile).then(async () => {
    // Tiles that are in the DOM but unseen are not yet a board.
    let time;
    do time = await probe.nextFrame();
    while (!tile().checkVisibility({ opacityProperty: true, visibilityProperty: true }));
    drawn = time;
  }, () => {});

  probe.start = async () => {
    await ready;
    // Whatever Python's first drawing moves is reported a little later.
    await new Promise((resolve) => setTimeout(resolve, 300));
    await probe.nextFrame();
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    return {
      ready: await ready,
      // The first paint is timed on the screen, which is later than on the page's thread.
      board: drawn === null ? null : Math.max(drawn, paint.startTime),
      downloaded: wasm.responseEnd,
      shift,
    };
  };
}
