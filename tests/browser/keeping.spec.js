import { Player } from "./support/player.js";
import { choose, fixture, restart, savedGames, statistics, storageOf } from "./support/site.js";
import { expect, test } from "./support/test.js";

const notice = (game) => game.page.getByRole("alert");

/** Runs in the page: fills localStorage with another program's data, up to the real quota. */
function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${key++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test("closing the page straight after a move loses nothing", async ({ game, context }) => {
  await game.play(20);
  for (const dx of [80, -80]) await game.swipe(dx, 0);
  const before = await game.state();
  await game.page.close();
  expect(await (await new Player(await context.newPage()).open("/")).state()).toEqual(before);
});

test("with storage blocked, play goes on with one notice", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await new Player(page).open("/");
  await expect(notice(game)).toHaveText(/not being kept/);
  await game.button("Close").click();
  const { record } = await game.play(10);
  await game.button("New Game").click();
  await choose(game, "Recent games", "10 moves");
  expect((await game.state()).record).toBe(record);
  await expect(notice(game)).toHaveText("");
});

test("with storage full mid-game, play goes on, and is saved once there is room", async ({
  game,
}) => {
  await game.set({ boardSize: 6 });
  await game.page.evaluate(fillStorage);
  expect((await game.play(100)).moveIndex).toBe(100);
  await expect(notice(game)).toHaveText(/not being kept/);
  expect((await game.heard()).filter((event) => event === "error")).toHaveLength(1);
  await game.page.evaluate(() => localStorage.removeItem("0"));
  const before = await game.play(1);
  expect(await (await game.reload()).state()).toEqual(before);
});

test("when space runs short the oldest finished game goes first, and still counts", async ({
  game,
}) => {
  const records = [];
  for (const [seed, moves] of [
    ["a", 20],
    ["b", Infinity],
    ["c", Infinity],
  ]) {
    await game.call("newGame", { seed });
    records.push((await game.play(moves)).record);
  }
  await game.call("newGame", { boardSize: 6, seed: "d" });
  await game.play(1);
  await game.page.evaluate(fillStorage);
  const { record } = await game.play(60);
  const kept = (await savedGames(game)).sort((x, y) =>
    x.summary.seed.localeCompare(y.summary.seed),
  );
  expect(kept.map((saved) => saved.record)).toEqual([records[0], null, records[2], record]);
  await expect(notice(game)).toHaveText("");
  await game.set({ boardSize: 4 });
  await game.play(1);
  expect((await statistics(game))[0]).toBe(3);
});

const damages = {
  "cut short": [(text) => text.slice(0, -9), /could not be read/],
  "another program's": [() => '{"grid":{"size":4},"score":12}', /could not be read/],
  "just null": [() => "null", /could not be read/],
  "from a newer version": [(text) => text.replace('"version":1', '"version":2'), /newer version/],
};
for (const [name, [damage, message]] of Object.entries(damages)) {
  test(`a save that is ${name} is set aside`, async ({ game }) => {
    await game.play(10);
    const entries = Object.entries(await storageOf(game)).map(([key, text]) => [key, damage(text)]);
    await restart(game, Object.fromEntries(entries));
    await expect(notice(game)).toHaveText(message);
    expect((await game.play(5)).moveIndex).toBe(5);
    const kept = Object.values(await storageOf(game));
    expect(kept).toEqual(expect.arrayContaining(entries.map(([, text]) => text)));
  });
}

test("a damaged index is rebuilt from the games, and a damaged record is set aside", async ({
  game,
}) => {
  const before = await game.play(30);
  const storage = await storageOf(game);
  await restart(game, { ...storage, "game-2048": "{" });
  expect(await game.state()).toEqual(before);

  const mistyped = JSON.stringify(storage).replace("1.classic.4", "1.classic.5");
  await restart(game, JSON.parse(mistyped));
  await expect(notice(game)).toHaveText(/set aside/);
  expect(await game.state()).toMatchObject({ moveCount: 0, bestScore: before.bestScore });
  expect(JSON.stringify(await storageOf(game))).toContain("1.classic.5");
});

test("an unread save is not overwritten even when there is no room to move it", async ({
  game,
}) => {
  const text = "?".repeat(5000);
  await game.page.evaluate((junk) => localStorage.setItem("game-2048", junk), text);
  await game.page.evaluate(fillStorage);
  await (await game.reload()).play(5);
  expect((await storageOf(game))["game-2048"]).toBe(text);
});

test("tabs follow each other", async ({ game, context }) => {
  const other = await new Player(await context.newPage()).open("/");
  await expect.poll(other.state).toEqual(await game.play(5));
  await other.call("undo");
  await expect.poll(game.state).toEqual(await other.state());
  await other.call("newGame");
  await expect.poll(game.state).toEqual(await other.state());
  expect(await savedGames(game)).toHaveLength(2);
});

test("30 moves in one tab, then one in a stale tab: none is lost", async ({ game, context }) => {
  const page = await context.newPage();
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await game.call("newGame", { seed: "tabs" });
  const stale = await new Player(page).open("/");
  const { bestScore } = await game.play(30);
  await expect.poll(async () => (await savedGames(stale))[0].summary.moves).toBe(30);
  expect(await stale.moves()).toBe(0);
  await stale.call("move", "up");
  expect(await stale.moves()).toBe(31);
  expect((await stale.state()).bestScore).toBeGreaterThanOrEqual(bestScore);
  await expect.poll(game.moves).toBe(31);
});

test("when two tabs write at the same moment, both games are kept", async ({ game }) => {
  await game.call("newGame", { seed: "race" });
  await game.play(6);
  const common = await storageOf(game);
  await game.call("move", "up");
  const rival = await storageOf(game);
  const theirs = (await game.state()).record;
  await restart(game, common);
  await game.call("move", "left");
  const mine = (await game.state()).record;
  await game.page.evaluate((values) => Object.assign(localStorage, values) && null, rival);
  await game.set({});
  expect((await savedGames(game)).map(({ record }) => record).sort()).toEqual(
    [mine, theirs].sort(),
  );
});

test("New Game by accident, then a reload: the earlier game comes back", async ({ game }) => {
  const before = await game.play(25);
  await game.page.setViewportSize({ width: 1280, height: 640 });
  const board = await game.part(".board").boundingBox();
  await game.button("New Game").tap();
  await expect(notice(game)).toHaveText(/Recent games/);
  const { y, height } = await game.part(".board").boundingBox();
  expect([y, height]).toEqual([expect.closeTo(board.y, 0), expect.closeTo(board.height, 0)]);
  await game.button("New Game").tap();
  await expect(notice(game)).toHaveText("");
  await choose(await game.reload(), "Recent games", "25 moves");
  await expect.poll(game.state).toEqual(before);
  expect(await savedGames(game)).toHaveLength(1);
});

test("undo works after the losing move and a reload, back to the start", async ({ game, page }) => {
  const start = await game.state();
  const end = await game.play();
  await game.reload();
  await game.button("Undo").tap();
  expect(await game.state()).toMatchObject({ over: false, assisted: true, canRedo: true });
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Meta+z");
  await page.keyboard.press("Control+Shift+z");
  await game.button("Redo").tap();
  expect(await game.moves()).toBe(end.moveIndex - 1);
  await game.element.evaluate(async (element) => {
    while (await element.undo());
  });
  expect((await game.state()).board).toEqual(start.board);
});

test("left, undo, left brings the same new tile", async ({ game }) => {
  await game.setUp("0 0 2 4");
  await game.call("move", "left");
  const { board } = await game.state();
  await game.call("undo");
  await game.call("move", "left");
  expect((await game.state()).board).toEqual(board);
});

test("a finished game counts once, and other people's games never do", async ({ game, embed }) => {
  const { record } = await (
    await embed('<game-2048 board-size="4" seed="theirs"></game-2048>')
  ).play();
  await game.open("/");
  await game.call("newGame", { goal: 16, seed: "mine" });
  const clean = await game.play(30);
  await game.call("undo");
  const { score } = await game.play();
  await (await game.reload()).reload();
  expect(await statistics(game)).toEqual([1, 1, score, clean.score]);

  await game.call("load", record);
  await game.setUp("8192 8192");
  await game.call("move", "left");
  expect(await statistics(game)).toEqual([1, 1, score, clean.score]);
});

test("each size and rule set keeps its own game and best score", async ({ game, page }) => {
  const classic = await game.play(20);
  await game.button("Single").tap();
  const single = await game.play(30);
  await choose(game, "Settings");
  await page.getByLabel("Board size").selectOption("3×3");
  await expect.poll(game.state).toMatchObject({ rules: "single", goal: 256, bestScore: 0 });
  await page.getByLabel("Board size").selectOption("4×4");
  await expect.poll(game.state).toEqual(single);
  await game.reload();
  expect(await game.state()).toEqual(single);
  await game.button("Classic").tap();
  await expect.poll(game.state).toEqual(classic);
});

test("the first move asks for persistent storage", async ({ game, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  });
  await game.play(1);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("the save of format 1 opens whole", async ({ game }) => {
  await restart(game, JSON.parse(fixture("format-1/save.json")));
  expect(await game.state()).toMatchObject(JSON.parse(fixture("format-1/state.json")));
  expect(await statistics(game)).toEqual(JSON.parse(fixture("format-1/statistics.json")));
  await expect(game.part(".game")).toHaveAttribute("data-theme", "dark");
  await game.set({ rules: "single", boardSize: 5 });
  expect((await game.state()).moveCount).toBe(40);
});
