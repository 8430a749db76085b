// The moments of a start, in milliseconds since the navigation began.
/* global probe */

{
  const tile = () => document.querySelector("[role=gridcell][data-face]");
  const ready = probe.flagged("data-ready");
  let shift = 0;

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  const painted = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint", buffered: true });
  });

  // A static page can paint while its board is still being read.
  const whole = () => tile() && document.querySelector(".toolbar");
  probe.drawn = probe.when(whole).then(async () => {
    // Tiles that are in the DOM but unseen are not yet a board.
    let time;
    do time = await probe.nextFrame();
    while (!tile().checkVisibility({ opacityProperty: true, visibilityProperty: true }));
    return time;
  });

  // The first paint is timed on the screen, which is later than on the page's thread.
  probe.board = async () => Math.max(await probe.drawn, await painted);

  probe.start = async () => {
    await ready;
    // Whatever Python's first drawing moves is reported a little later.
    await new Promise((resolve) => setTimeout(resolve, 300));
    await probe.nextFrame();
    return { ready: await ready, shift };
  };
}
