import { either, like, say } from "../support/words.js";
import { choose, closeMenu, sideTitle, statistics } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const nearlyOver = "8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256";

/** Counts what flashes up in each part of the game, however briefly. */
const watchFlashes = (game) =>
  game.element.evaluate(({ shadowRoot }) => {
    window.flashes = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node.className === "flash") flashes.push(node.parentNode.className);
      }
    }).observe(shadowRoot, { childList: true, subtree: true });
  });
const flashes = ({ page }) => page.evaluate(() => [...new Set(flashes)]);

/** Each is two shadows: its colour and its edge. */
const countSparks = (game) =>
  game.part(".flash").evaluateAll((all) => {
    const shadows = all.flatMap((it) => getComputedStyle(it).boxShadow.match(/\)/g) ?? []);
    return shadows.length / 2;
  });

test("points rise from the score, and fade", async ({ game }) => {
  await game.setUp("2 2 4 4");
  await game.swipe(-80, 0);
  await expect(game.part(".points")).toHaveText("+12");
  await expect(game.part(".points")).toHaveCSS("opacity", "0");
});

test("a win outlasts quick swipes, and blocks none", async ({ game, page }) => {
  await game.setUp("1024 1024");
  await watchFlashes(game);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now + (window.later ?? 0);
  });
  for (const [dx, dy] of [
    [-80, 0],
    [0, 80],
    [80, 0],
    [0, -80],
  ])
    await game.swipe(dx, dy);
  expect(await game.moves()).toBe(4);
  await expect(game.part(".message")).toHaveText(say("won", { goal: 2048 }));
  await expect.poll(() => flashes(game)).toContain("square drawn");
  await expect(game.part(".flash")).toHaveCount(0);
  await page.evaluate("window.later = 4000");
  await game.play(1);
  await expect(game.part(".message")).toHaveText(say("aim", { goal: 4096 }));
});

test("with reduced motion a win is told, and nothing moves", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.setUp("2048 2048");
  await watchFlashes(game);
  await game.swipe(-80, 0);
  await expect(game.part(".message")).toHaveText(say("won", { goal: 4096 }));
  await game.expectDrawn();
  expect([await flashes(game), await game.part(".points").count()]).toEqual([[], 0]);
});

test("a new best is celebrated, and the end tells of it with the next steps", async ({ game }) => {
  const { score } = await game.play(10);
  await game.call("newGame");
  await watchFlashes(game);
  while ((await game.play(1)).score <= score);
  await expect(game.part(".message")).toHaveText(say("newBest"));
  await expect.poll(() => flashes(game)).toContain("best");
  const { board, moveCount, score: last } = await game.play();
  await expect(game.part(".highlight")).toHaveText(
    either(like("^", "newBest", "$"), like("^", "firstTile", "$")),
  );
  await expect(game.part(".facts")).toHaveText(say("result", { score: last, moves: moveCount }));
  await expect(game.part(".news .tile b")).toHaveAttribute(
    "data-number",
    `${Math.max(...board.flat())}`,
  );
  await game.button(say("review")).tap();
  await expect(game.page.locator("h2")).toHaveText(say("review"));
  await closeMenu(game);
  await game.button(say("playAgain")).tap();
  await expect.poll(game.moves).toBe(0);
});

test("in an embed the end offers only to play again, and not to a stray tap", async ({ embed }) => {
  const game = await embed();
  await game.setUp(nearlyOver);
  const underTheThumb = await game.element.evaluate(async (element) => {
    await element.move("left");
    // The card takes its room in the next frames, however long those are.
    for (const animation of element.shadowRoot.getAnimations()) animation.pause();
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    for (const animation of element.shadowRoot.getAnimations()) animation.play();
    const { x, y } = element.shadowRoot.querySelector(".again").getBoundingClientRect();
    return element.shadowRoot.elementFromPoint(x + 20, y + 20).className;
  });
  expect(underTheThumb).toBe("area");
  await expect(game.part(".next").getByRole("button")).toHaveText([say("playAgain")]);
  await game.swipe(0, -80, { from: await game.center(".again"), steps: 4 });
  expect((await game.state()).over).toBe(true);
});

test("the board stays where it is for a side game, a bar, a notice, a win and the end", async ({
  game,
  page,
}) => {
  for (const [width, height] of [
    [320, 480],
    [568, 320],
    [1280, 640],
  ]) {
    await game.resize({ width, height });
    await game.call("newGame");
    const box = await game.part(".board").boundingBox();
    for (const act of [
      () => game.play(9).then(() => game.call("newGame")),
      () => game.setUp("1024 1024").then(() => game.call("move", "left")),
      () => choose(game, say("watch")).then(() => page.getByRole("slider").waitFor()),
      () => game.play().then(() => expect(sideTitle(game)).toBeVisible()),
    ]) {
      await act();
      expect(await game.part(".board").boundingBox()).toEqual(box);
    }
  }
});

test("a swipe that moves nothing leaves a win on show", async ({ game, page }) => {
  // After the win, only Down moves anything if the new tile fills the third row.
  await game.element.evaluate(async (element) => {
    const board = "2 4 8 16 / 32 64 128 256 / 1024 1024 16 32 / 0 0 0 0";
    for (let seed = 0; !element.state.board[2][3] || !element.state.won; seed++) {
      await element.newGame({ board, seed: `${seed}` });
      await element.move("left");
    }
  });
  await game.swipe(-80, 0);
  await expect(game.part(".message")).toHaveText(say("won", { goal: 2048 }));
  await expect(page.getByRole("alert")).toBeEmpty();
});

/** Plays by the coach's hints until that tile is there. */
const playTo = (game, tile) =>
  game.element.evaluate(async (element, wanted) => {
    while (!element.state.board.flat().includes(wanted))
      await element.move((await element.hint({ timeMs: 0 })).direction);
  }, tile);

test("a first tile is marked when it is made, once for each kind, which it names", async ({
  game,
}) => {
  await game.call("newGame", { seed: "first" });
  await playTo(game, 128);
  await expect(game.part(".message")).toHaveText(say("firstTile", { tile: 128 }));
  await game.call("newGame", { seed: "second", boardSize: 3 });
  await playTo(game, 128);
  await expect(game.part(".message")).toHaveText(
    say("firstTileIn", { tile: 128, kind: "Classic 3×3" }),
  );
  await game.call("newGame", { seed: "third", boardSize: 4 });
  await playTo(game, 128);
  await statistics(game); // This waits for the same games.
  await expect(game.part(".message")).not.toHaveText(/first/);
});

test("a first win is an occasion that can be shared, and a later one is only cheered", async ({
  game,
}) => {
  await game.call("newGame", { seed: "first", boardSize: 3 });
  await playTo(game, 256);
  await expect(game.part(".message")).toHaveText(
    say("firstTileIn", { tile: 256, kind: "Classic 3×3" }),
  );
  await expect(game.part(".facts")).toHaveText(say("wonAfter", { games: 1, goal: 512 }));
  await expect.poll(() => countSparks(game)).toBeGreaterThan(100);
  const isCovered = await game.element.evaluate(async (it) => {
    for (const way of ["left", "down", "right"]) if (await it.move(way)) break;
    return it.shadowRoot.querySelector(".flash .tile") !== null;
  });
  expect(isCovered).toBe(false);
  await game.part(".occasion").click();
  await expect(game.page.getByRole("textbox")).toHaveValue(like(["shareMine", { tile: 256 }]));
  await closeMenu(game);
  await game.call("newGame", { seed: "first" });
  await playTo(game, 256);
  await statistics(game);
  await expect(game.part(".message")).toHaveText(say("won", { goal: 256 }));
  await expect(game.part(".occasion")).toHaveCount(0);
});
