// Lists what a player could not reach or read on the page as it is now.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const faults = new Map();
  const name = (one) => {
    const named = one.closest("[id], [class]");
    const label = named.id ? `#${named.id}` : `.${named.getAttribute("class").split(" ")[0]}`;
    return `${label} "${one.textContent.replace(/[\u2061\u2062]/g, "").trim().slice(0, 24)}"`;
  };
  const shown = (one) =>
    one.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !one.closest(".unseen, [inert]") &&
    getComputedStyle(one).clipPath !== "inset(50%)";
  const all = (selector, holder = scope) => [...holder.querySelectorAll(selector)].filter(shown);
  const rectsOf = (node, from = 0, to = node.length ?? node.childNodes.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };
  const textsIn = (holder) =>
    [holder, ...all(":not(svg, svg *, option)", holder)].flatMap((one) =>
      [...one.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );
  // One of each cause is enough to act on.
  const report = (cause, fault) => faults.has(cause) || faults.set(cause, fault);

  const root = document.documentElement;
  const scrollers = [root, ...document.querySelectorAll("body :not(svg *)")]
    .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
    .map((one) => ({ one, left: one.scrollLeft, top: one.scrollTop, style: getComputedStyle(one) }));

  // A script can scroll what hides its overflow; a player cannot.
  function scrollTo(target, block) {
    target.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    for (const { one, left, top, style } of scrollers) {
      if (style.overflowX === "hidden") one.scrollLeft = left;
      if (style.overflowY === "hidden") one.scrollTop = top;
    }
  }

  // Each spot is a function that gives a point, since scrolling moves it.
  function checkReach(one, spots, isClear) {
    for (const spot of spots) {
      let hit;
      const reached = [null, "center", "start", "end"].some((block) => {
        if (block) scrollTo(one, block);
        return (hit = document.elementFromPoint(...spot())) && isClear(hit);
      });
      if (reached) continue;
      if (hit && !hit.contains(one)) return report(name(hit), `${name(one)} is covered by ${name(hit)}`);
      return report(name(one.parentElement), `${name(one)} is out of reach`);
    }
  }

  const within = ({ x, y, width, height }, down) => [x + width / 2, y + height * down];
  // The camera's own tests see to what lies on the board.
  const offBoard = (one) => !one.closest("#board") || one.closest(".train");
  for (const one of all("button, select, input, a, summary, label.button").filter(offBoard)) {
    const spots = [0.25, 0.75].map((down) => () => within(one.getBoundingClientRect(), down));
    checkReach(one, spots, (hit) => one.contains(hit));
  }
  for (const one of all("p, h1, h2, h3, td, dd").filter(offBoard)) {
    const texts = textsIn(one).filter((node) => rectsOf(node).length);
    if (!texts.length || getComputedStyle(one).pointerEvents === "none") continue;
    const spots = [0, -1].map((end) => () => within(rectsOf(texts.at(end)).at(end), 0.5));
    // A button with no face of its own may lie over text, to make a larger target.
    checkReach(one, spots, (hit) => one.contains(hit) || hit.matches("button:empty"));
  }
  for (const { one, left, top } of scrollers) one.scrollTo({ left, top, behavior: "instant" });

  // The width that a text could have had: its panel's, less whatever else stands beside it.
  function widthFor(node, lines) {
    const panel = node.parentElement.closest(".dialog-body, .panel, .ending, .card, dialog, #app");
    const others = [
      ...textsIn(panel).filter((other) => other !== node).flatMap((other) => rectsOf(other)),
      ...all("svg, input, select", panel).map((one) => one.getBoundingClientRect()),
    ].filter((rect) => rect.bottom > lines[0].top + 2 && rect.top < lines.at(-1).bottom - 2);
    const GAP = 12;
    let [free, reached] = [panel.clientWidth - 2 * GAP, -Infinity];
    for (const { left, right } of others.sort((a, b) => a.left - b.left)) {
      free -= Math.max(0, right + GAP - Math.max(left, reached));
      reached = Math.max(reached, right + GAP);
    }
    return free;
  }

  for (const node of textsIn(scope)) {
    if (node.parentElement.closest(".code") || rectsOf(node).length < 2) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]{2,}/gu)) {
      const lines = rectsOf(node, index, index + word.length);
      const width = lines.reduce((sum, rect) => sum + rect.width, 0);
      // An ellipsis or a ::first-letter makes a second box, but on the same line.
      const breaks = lines.filter((line, place) => place && line.top > lines[place - 1].top + 4).length;
      if (breaks > 1 || (breaks && width <= widthFor(node, lines))) {
        const { tagName, parentElement } = node.parentElement;
        report(tagName + parentElement.className, `"${word}" is broken in ${name(node.parentElement)}`);
      }
    }
  }

  const page = scope.querySelector(".dialog-body") ?? root;
  if (page.scrollWidth > page.clientWidth + 1) {
    const edge = page.getBoundingClientRect().left + page.clientWidth + 1;
    const beyond = (one) => one.getBoundingClientRect().right > edge || one.scrollWidth > one.clientWidth + 1;
    report("width", `the page scrolls sideways, for ${name(all(":not(svg *, #board *)").findLast(beyond) ?? scope)}`);
  }
  const board = scope.querySelector(".table #board")?.getBoundingClientRect();
  if (board?.height && Math.min(board.width, board.height) < 64) report("board", "the board is a sliver");
  return [...faults.values()];
};
