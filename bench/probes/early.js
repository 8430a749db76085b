// A hand that taps two neighbouring twins in the frame in which the first board appears.
/* global probe */

/** The time at which the first frame without them is done. */
probe.paired = probe.drawn.then(async () => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const first = cells.find((cell) => cell.dataset.face === cell.nextSibling?.dataset.face);
  // Now and then a board has such twins only above one another.
  const below = (cell) => cells[cells.indexOf(cell) + cell.parentNode.children.length];
  const top = first ?? cells.find((cell) => cell.dataset.face === below(cell)?.dataset.face);
  for (const cell of [top, first ? top.nextSibling : below(top)]) cell.click();
  await probe.when(() => !top.dataset.face);
  return Math.max(await probe.nextFrame(), await probe.board());
});
