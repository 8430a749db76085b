// Everything in the open dialog, or else in a part of the page, that is clipped, overlapped or out of reach.
(part) => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(part);
  const [pageTop, scopeTop] = [scrollY, scope.scrollTop];
  const SLACK = 1.5; // px: rounding, and glyphs that lean out of their line
  const found = [];
  const name = (node) => (node.ariaLabel || node.textContent).trim().slice(0, 30);
  // The map's chapters are all alike, so three of them stand for the rest.
  const skipped = ".unseen, h1, svg, option, textarea, .chapter:nth-of-type(n + 3):not(:last-child)";
  const seen = (node) => !node.closest(skipped) && node.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(seen);
  const controls = all("button, a, select, input, summary");

  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (scope.scrollWidth > scope.clientWidth + 1 && !scope.matches(".game")) found.push("it scrolls sideways");

  // Each run of text, with the box that it must stay in.
  const texts = all("*").flatMap((node) =>
    [...node.childNodes]
      .filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
      .flatMap((child) => {
        const range = new Range();
        range.selectNode(child);
        return [...range.getClientRects()].map((box) => ({ node, box }));
      }),
  );
  for (const { node, box } of texts) {
    if (node.closest(".name, .places > div")) continue; // a name is cut short, and the table scrolls
    if (node.closest(".worlds")) continue; // it scrolls sideways by itself
    // A picture's name and number hang outside its button.
    const holder = node.closest(".chapter") ?? node.closest("button, .card, .figures > *, .panel") ?? scope;
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    const middle = (box.top + box.bottom) / 2;
    const across = box.left < Math.max(left, 0) - SLACK || box.right > Math.min(right, innerWidth) + SLACK;
    // A font's box is taller than its ink, so only a line that is well outside counts.
    const down = holder !== scope && (middle - box.height / 4 < top || middle + box.height / 4 > bottom);
    if (across || down) found.push(`${name(node)} spills`);
  }

  if (scope.matches(".game")) {
    const parts = all(".tabs > *, .gauges > *, .subtitle > span, .title > [data-text], .tools > *, #time-bar, .rival > *, #board, .card, .strip > *, .toolbar > *");
    const lieOnTheBoard = (node) => node.matches("#paused, [data-phase=won] #ending");
    const boxes = parts.map((node) => node.getBoundingClientRect());
    boxes.forEach((a, i) =>
      boxes.slice(0, i).forEach((b, j) => {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        const meant = parts[j].id === "board" && lieOnTheBoard(parts[i]);
        if (across > SLACK && down > SLACK && !meant) found.push(`${name(parts[i])} overlaps ${name(parts[j])}`);
      }),
    );
  }

  const reached = (node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  scope.scrollTo(0, 0);
  if (scope.matches("dialog") && !all(".actions button, .heading button").some(reached)) found.push("no way out is in sight");
  for (const node of controls) {
    if (!reached(node)) node.scrollIntoView({ block: "center" });
    if (!reached(node)) found.push(`${name(node)} is out of reach`);
  }
  scope.scrollTo(0, scopeTop);
  scrollTo(0, pageTop);
  return [...new Set(found)];
};
