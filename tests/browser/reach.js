// Lists what a player could not reach or read on the page as it is now.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const faults = new Set();
  const name = (one) => {
    const named = one.closest("[id], [class]");
    const label = named.id ? `#${named.id}` : `.${named.getAttribute("class").split(" ")[0]}`;
    return `${label} "${one.textContent.replace(/[\u2061\u2062]/g, "").trim().slice(0, 24)}"`;
  };
  const shown = (one) =>
    one.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !one.closest(".unseen");
  const all = (selector, within = scope) => [...within.querySelectorAll(selector)].filter(shown);
  const ancestors = (one) => (one.parentElement ? [one.parentElement, ...ancestors(one.parentElement)] : []);

  // What lies at this part of an element, from 0 at its top to 1 at its foot, once a player has
  // scrolled to it. A script can scroll what hides its overflow; a player cannot.
  function found(one, part, block) {
    const before = ancestors(one).map((holder) => [holder, holder.scrollLeft, holder.scrollTop]);
    if (block) one.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    for (const [holder, left, top] of before) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      if (overflowX === "hidden") holder.scrollLeft = left;
      if (overflowY === "hidden") holder.scrollTop = top;
    }
    const box = one.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height * part);
    for (const [holder, left, top] of before) holder.scrollTo({ left, top, behavior: "instant" });
    return hit;
  }

  function checkReach(one, parts, isClear) {
    for (const part of parts) {
      let hit;
      const reached = [null, "center", "start", "end"].some((block) => (hit = found(one, part, block)) && isClear(hit));
      if (reached) continue;
      const covered = hit && !hit.contains(one);
      return faults.add(`${name(one)} is ${covered ? `covered by ${name(hit)}` : "out of reach"}`);
    }
  }

  // The camera's own tests see to what lies on the board.
  const offBoard = (one) => !one.closest("#board") || one.closest(".train");
  for (const one of all("button, select, input, a, summary, label.button").filter(offBoard)) {
    checkReach(one, [0.25, 0.75], (hit) => one.contains(hit));
  }
  for (const one of all("p, h1, h2, h3, td, dd").filter(offBoard)) {
    if (!one.textContent.trim() || getComputedStyle(one).pointerEvents === "none") continue;
    // A button with no face of its own may lie over text, to make a larger target.
    checkReach(one, [0.1, 0.9], (hit) => one.contains(hit) || hit.matches("button:empty"));
  }

  const rectsOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };
  const textsIn = (within) =>
    all(":not(svg, svg *, option)", within).flatMap((one) =>
      [...one.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );

  // The width that a text could have had: its panel's, less whatever else stands beside it.
  function widthFor(node, lines) {
    const panel = node.parentElement.closest(".dialog-body, .panel, .ending, .card, #app");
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
      if (lines.length > 1 && (lines.length > 2 || width <= widthFor(node, lines))) {
        faults.add(`"${word}" is broken in ${name(node.parentElement)}`);
      }
    }
  }

  const root = document.documentElement;
  for (const holder of [root, ...all(".dialog-body")]) {
    const edge = holder.getBoundingClientRect().left + holder.clientWidth + 1;
    if (holder.scrollWidth <= holder.clientWidth + 1) continue;
    const beyond = (one) => one.getBoundingClientRect().right > edge || one.scrollWidth > one.clientWidth + 1;
    const widest = all(":not(svg *, #board *)").filter(beyond).at(-1);
    faults.add(`the page scrolls sideways, for ${widest ? name(widest) : "something hidden"}`);
  }
  const board = scope.querySelector(".table #board")?.getBoundingClientRect();
  if (board?.height && Math.min(board.width, board.height) < 64) faults.add("the board is a sliver");
  return [...faults];
};
