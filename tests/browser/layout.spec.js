import { sample, sweep } from "../support/sweep.js";
import { choose, restart } from "./support/site.js";
import { expect, test } from "./support/test.js";

const steps = (from, to, factor) =>
  from < to ? [from, ...steps(Math.round(from * factor), to, factor)] : [];
const allSizes = steps(280, 1500, 1.09).flatMap((width) =>
  steps(250, 1100, 1.11).map((height) => [width, height]),
);
const corners = [
  [280, 250],
  [280, 1000],
  [1400, 250],
];

/** Runs in the page: gives the game each size in turn, and lists what is missing, cut off or overlaps. */
function findFaults(game, { sizes, wanted, em }) {
  const selector =
    "button, select, input, .scores dd, .board, .words, .closeness, .notice, .standing, h1, .saying p, b.logo";
  const faults = [];
  game.shadowRoot.querySelector(".points")?.remove(); // it is meant to rise out of its box
  const nameOf = (part) => part.className || part.ariaLabel || part.tagName;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const textOf = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return range.getBoundingClientRect();
  };
  const cards = game.shadowRoot.querySelector(".cards");
  const isInCards = (part) => {
    const next = game.shadowRoot.querySelector(".next");
    if (!next.contains(part.assignedSlot ?? part))
      return cards.contains(part) || part.closest(".card");
    return getComputedStyle(next).position !== "absolute";
  };
  /** The chip reaches up over the title, and the cards may scroll. */
  const seenPartOf = (part) => {
    const box = (part.matches(".chip") ? part.firstChild : part).getBoundingClientRect();
    const scrolls = cards.scrollHeight > cards.clientHeight + 1;
    if (!scrolls || !isInCards(part)) return box;
    const bottom = Math.min(box.bottom, cards.getBoundingClientRect().bottom - 8);
    return Object.assign(new DOMRect(box.x, box.y, box.width, Math.max(bottom - box.y, 0)), {
      scrolls,
    });
  };
  for (const [width, height] of sizes) {
    game.style.cssText = `width: ${width}px; height: ${height}px; max-height: none`;
    const frame = game.getBoundingClientRect();
    const parts = [game, game.shadowRoot]
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter(
        (part) =>
          part.checkVisibility({ opacityProperty: true }) &&
          !part.closest(".game:not(.with-pad) .pad"),
      )
      .map((part) => [part, seenPartOf(part)])
      .filter(([, box]) => box.width > 0 && box.height > 0);
    const fault = (text) => faults.push(`${width}×${height}: ${text}`);
    const scrolls = parts.some(([, box]) => box.scrolls);
    if (scrolls && width >= 20 * em && height >= 35.5 * em)
      fault(`the cards scroll: ${cards.scrollHeight - cards.clientHeight} px`);
    for (const name of scrolls ? [] : wanted) {
      if (!parts.some(([part]) => part.matches(name))) fault(`${name} is missing`);
    }
    for (const [index, [part, box]] of parts.entries()) {
      if (!within(box, frame)) fault(`${nameOf(part)} is cut off`);
      const hasText =
        part.textContent &&
        !box.scrolls &&
        !part.matches(".board, select, .chip, .score dd, h1, b, .unseen *");
      if (hasText && !within(textOf(part), box)) fault(`${nameOf(part)} spills over`);
      if (part.matches(".board") && box.width < 0.4 * Math.min(width, height, 540))
        fault("the board is small");
      for (const [other, its] of parts.slice(0, index)) {
        if (!other.contains(part) && overlap(box, its))
          fault(`${nameOf(part)} lies on ${nameOf(other)}`);
      }
    }
  }
  game.style.cssText = "";
  return faults.length > 12
    ? [...faults.filter((_, at) => at % Math.ceil(faults.length / 12) === 0), faults.length]
    : faults;
}

/** With six digits in both scores, in a wide font. */
async function crowd(game, fontSize) {
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
  await game.page.addStyleTag({ content: 'html { --game-font: "DejaVu Sans" }' });
  await game.setUp("65536 65536 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256");
}

const bests = { "classic-4": { best: 888888, bestUnassisted: 0 } };
const storage = (settings) => ({
  "game-2048": JSON.stringify({ format: "game-2048", version: 1, current: {}, bests }),
  "game-2048:settings": JSON.stringify(settings),
});

/** `shown` are the parts that must be there, beside those that always are. */
const expectWhole = async (game, ...shown) => {
  await game.element.evaluate(({ shadowRoot }) =>
    shadowRoot.getAnimations().map((it) => it.finish()),
  );
  const seed = test.info().title.length + shown.join().length; // Each state gets other sizes.
  // The text keeps the reader's size, so the least box that holds it all grows with that.
  const em = await game
    .part(".game")
    .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const sizes = [...corners, ...sample(allSizes, 24, seed)].map((it) =>
    it.map((px) => (px * em) / 16),
  );
  const isQuestion = await game.element.evaluate((it) => it.matches(".unscored"));
  const wanted = [".board", ...(isQuestion ? [] : [".scores dd"]), "button", ...shown];
  expect(await game.element.evaluate(findFaults, { sizes, wanted, em })).toEqual([]);
};

for (const fontSize of [16, 24]) {
  test(
    `the page is whole at every size, with a default font of ${fontSize} px`,
    sweep,
    async ({ game, page }) => {
      await restart(game, storage({ pad: fontSize === 24 }));
      await crowd(game, fontSize);
      await expectWhole(game, ".words");
      await game.call("move", "left");
      await expectWhole(game, ".words", ".again");
      await choose(game, "Watch the replay");
      await page.getByRole("slider").waitFor();
      await expectWhole(game, "input", ".side h1");
      await game.call("move", "left");
      await expectWhole(game, ".side h1");
      await page.evaluate(() => history.go(-2));
      await expect(page.locator(".side")).toHaveCount(0);
      await game.play(5);
      await game.call("newGame");
      await expectWhole(game, ".notice");
    },
  );

  test(
    `a hint and a question are whole at every size, with a default font of ${fontSize} px`,
    sweep,
    async ({ game, page }) => {
      await restart(game, storage({ pad: fontSize === 24 }));
      await crowd(game, fontSize);
      await game.call("newGame", { seed: "lesson" });
      await game.play(100);
      await game.button("Hint").click();
      await game.button("Compare").waitFor();
      await expectWhole(game, ".notice");
      await game.button("Compare").press("Enter");
      await expectWhole(game, ".notice");
      await game.play();
      await choose(game, "Review", /^Fix \d moves/);
      await page.locator(".saying").waitFor();
      await expectWhole(game, ".saying p", ".side h1");
      await game.button("Show me").press("Enter");
      await game.button("Next").waitFor();
      await expectWhole(game, ".saying p", ".bar .main");
    },
  );

  test(
    `the element is whole at every size, with a default font of ${fontSize} px`,
    sweep,
    async ({ embed }) => {
      const game = await embed();
      await crowd(game, fontSize);
      await expectWhole(game, ".words");
      await game.call("move", "left");
      await expectWhole(game, ".words", ".again");
      await game.set({ controls: "rules undo new hint restart replay" });
      await game.element.getByRole("slider").waitFor();
      await expectWhole(game, "input", ".undo");
    },
  );
}
