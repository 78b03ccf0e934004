// What the layout's sweep asks of a screen.

/** Runs in the page: lists each text and control that is cut, covered or overlapped. */
export async function findFaults() {
  const game = document.querySelector("game-2048");
  const cards = game.shadowRoot.querySelector(".cards");
  // A card may still get a part, and is then given its room a frame later.
  for (let [stillFrames, before] = [0]; stillFrames < 3; ) {
    await new Promise(requestAnimationFrame);
    const heights = `${cards.scrollHeight} in ${cards.clientHeight}`;
    [stillFrames, before] = [heights === before ? stillFrames + 1 : 1, heights];
  }
  const sheet = document.querySelector("dialog[open]") ?? game.shadowRoot.querySelector(".choices");
  const faults = new Set();
  const fault = (part, text) => faults.add(`${part.name} ${text}`);

  const childrenOf = (node) => {
    const assigned = node.assignedNodes?.() ?? [];
    return assigned.length > 0 ? assigned : (node.shadowRoot ?? node).childNodes;
  };
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1;
  const fitsAcross = (a, b) => a.left > b.left - 1 && a.right < b.right + 1;
  const fitsDown = (a, b) => a.top > b.top - 1 && a.bottom < b.bottom + 1;

  /** Each has its `boxes`, and the elements `around` it. */
  const parts = [];
  const addText = (node, around) => {
    const range = new Range();
    range.selectNode(node);
    // A font leaves room above and below its letters, which neighbouring lines may share.
    const boxes = [...range.getClientRects()]
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 5, width, 0.6 * height))
      .filter(hasArea);
    const text = node.data.trim();
    parts.push({ name: `“${text.slice(0, 24)}”`, text, boxes, around });
  };
  const widthOfChoice = ({ selectedOptions: [{ text }] }, { font }) =>
    Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font }).measureText(text).width +
    16;
  const visit = (node, around) => {
    if (node instanceof Text && node.data.trim()) addText(node, around);
    if (!(node instanceof Element) || node.matches(".unseen, .square, .points, svg")) return;
    const style = getComputedStyle(node);
    if (style.display === "none" || style.opacity === "0" || style.visibility === "hidden") return;
    if (node.matches("details:not([open]) > :not(summary)")) return;
    const box = node.getBoundingClientRect();
    if (node.matches("button, select, input, textarea, summary, a")) {
      const name = `[${node.ariaLabel ?? node.textContent.trim().slice(0, 24)}]`;
      parts.push({ name, control: node, boxes: [box], around });
    }
    if (style.position === "sticky" && box.height > innerHeight / 2)
      faults.add(`.${node.className} hides what scrolls under it`);
    if (
      node.matches("select") &&
      box.width < Math.min(widthOfChoice(node, style), 0.6 * innerWidth)
    )
      fault(parts.at(-1), "cuts its choice");
    if (node.matches("select, textarea")) return;
    for (const child of childrenOf(node)) visit(child, [{ node, style, box }, ...around]);
  };
  const isBuilder = document.querySelector(".trial") !== null;
  visit(sheet ?? (isBuilder ? document.body : game), []);

  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  for (const part of parts) {
    part.seen = part.boxes.map((whole) => {
      let box = whole;
      for (const { node, style, box: outer } of part.around) {
        const scrollsDown =
          style.overflowY === "auto" && node.matches("dialog, .content, .choices, .cards");
        const scrollsAcross = style.overflowX === "auto" && node.matches(".palette");
        const holds = style.overflow !== "visible" || node.matches("button, .card, .panel, .item");
        // A badge sits on its button's corner.
        if (!holds || !hasArea(box) || (style.overflow === "visible" && node.matches(".tab")))
          continue;
        if (!(scrollsAcross || fitsAcross(box, outer)) || !(scrollsDown || fitsDown(box, outer)))
          fault(part, `is cut by .${node.classList[0] ?? node.localName}`);
        box = common(box, outer);
      }
      if (hasArea(box) && !(fitsAcross(box, screen) && (isBuilder || fitsDown(box, screen))))
        fault(part, "is off the screen");
      return box;
    });
    const lines = new Set(part.boxes.map(({ top }) => Math.round(top))).size;
    const width = Math.max(...part.boxes.map((box) => box.width));
    if (
      part.text &&
      lines > part.text.split(/[\s-]|(?=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])/u).length &&
      width < screen.width / 2
    )
      fault(part, "is squeezed until its words break");
  }

  // A row of buttons that stays in view lies over what scrolls under it.
  const scrolls = !sheet && cards.scrollHeight > cards.clientHeight + 1;
  const sticks = ({ around }) =>
    around.some(({ node, style }) =>
      sheet || isBuilder
        ? style.position === "sticky"
        : scrolls && node.matches(".next, .ended .controls"),
    );
  const holds = (outer, { around }) => around.some(({ node }) => node === outer.control);
  // A plain button has no edge, and may reach over its neighbours to be large enough for a finger.
  const solid = parts.filter(({ control }) => !control?.matches(".plain"));
  for (const [index, a] of solid.entries()) {
    for (const b of solid.slice(0, index)) {
      const overlap = a.seen.some((one) => b.seen.some((other) => hasArea(common(one, other))));
      if (overlap && !holds(b, a) && sticks(a) === sticks(b)) fault(a, `lies on ${b.name}`);
    }
  }
  for (const part of parts.filter(({ control }) => control)) {
    const { left, right, top, bottom } = part.seen[0];
    if (!hasArea(common(part.seen[0], screen)) || bottom - top < part.boxes[0].height - 1) continue;
    const hit = part.control.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isUnderSticky = !sticks(part) && parts.some(sticks);
    if (hit && !part.control.contains(hit) && !isUnderSticky) fault(part, "is covered");
  }

  const boxOf = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect();
  const [board, frame] = [boxOf(".board"), boxOf(".frame")];
  if (!sheet) {
    if (board.width < Math.min(frame.width, frame.height) / 2 - 0.5)
      faults.add("the board is small");
    if (!fitsAcross(board, frame) || !fitsDown(board, frame)) faults.add("the board is cut");
    const isDoneWith = game.state.over && !game.shadowRoot.querySelector(".compass");
    for (const part of isDoneWith ? [] : parts)
      if (part.seen.some((box) => hasArea(common(box, board)))) fault(part, "lies on the board");
  }
  const hasGiven = game.shadowRoot.querySelector(".game").style.getPropertyValue("--given") !== "";
  return { faults: [...faults], parts: parts.length, side: board.width, scrolls, hasGiven };
}
