// A hand that removes the first board's neighbouring twins as soon as it sees them.
/* global probe */

{
  const cell = ([row, col]) => document.querySelector(`[data-row='${row}'][data-col='${col}']`);
  // As urgent as real input. The driver's mouse would not do: it waits for the page after every event.
  const until = (time) =>
    scheduler.postTask(() => {}, { delay: Math.max(0, time - performance.now()), priority: "user-blocking" });

  // The page fetches its snapshot as JSON. Twins that have a single line there are neighbours.
  let lines;
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const value = await json.call(this);
    lines ??= value.lines;
    return value;
  };

  /** For each pair, the time from when its second tap was due to the end of the first frame without it. */
  probe.takePairs = async (gap, most) => {
    let due = await probe.drawn;
    const taken = new Set();
    const delays = [];
    for (const name of Object.keys(lines).filter((twins) => lines[twins].length === 1)) {
      const ends = name.split(",");
      const pair = [ends.slice(0, 2), ends.slice(2)];
      if (delays.length === most || pair.some((place) => taken.has(String(place)))) continue;
      for (const place of pair) {
        due += gap;
        if (due > performance.now()) await until(due);
        cell(place).click();
        taken.add(String(place));
      }
      const tapped = due;
      delays.push(probe.when(() => !cell(pair[1]).dataset.face).then(probe.nextFrame).then((at) => at - tapped));
    }
    return Promise.all(delays);
  };
}
