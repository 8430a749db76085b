// Everything in a part of the page that is clipped, overlapped or out of reach, as a list of complaints.
(scope) => {
  const SLACK = 1.5; // px: rounding, and glyphs that lean out of their line
  const found = [];
  const name = (node) => (node.ariaLabel || node.textContent).trim().slice(0, 30);
  const seen = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen, h1, svg, option");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(seen);
  const controls = all("button, a, select, input").filter((node) => !node.closest(".warnings:has(#warnings:empty + [hidden])"));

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
    const { left, right } = (node.closest("button, .card, .figures > *, .panel") ?? scope).getBoundingClientRect();
    if (box.left < Math.max(left, 0) - SLACK || box.right > Math.min(right, innerWidth) + SLACK) found.push(`${name(node)} spills`);
  }

  if (scope.matches(".game")) {
    const parts = all(".doors > *, .gauges > *, .subtitle > *, .tools > *, #time-bar, #board, .card, .strip > *, .toolbar > *");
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
  if (scope.matches("dialog") && !all(".actions button").some(reached)) found.push("no way out is in sight");
  for (const node of controls) {
    if (!reached(node)) node.scrollIntoView({ block: "center" });
    if (!reached(node)) found.push(`${name(node)} is out of reach`);
  }
  scope.scrollTo(0, 0);
  scrollTo(0, 0);
  return [...new Set(found)];
};
