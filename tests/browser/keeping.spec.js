import { Player } from "./support/player.js";
import {
  choose,
  closeMenu,
  fillStorage,
  fixture,
  restart,
  savedGames,
  statistics,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const notice = (game) => game.page.getByRole("alert");

test("closing the page straight after a move loses nothing", async ({ game, context }) => {
  await game.play(20);
  for (const dx of [80, -80]) await game.swipe(dx, 0);
  const before = await game.state();
  await game.page.close();
  expect(await (await new Player(await context.newPage()).open("/")).state()).toEqual(before);
});

test("with storage blocked, play goes on, and the warning stays", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await new Player(page).open("/");
  await game.set({ boardSize: 5 });
  const { record } = await game.play(10);
  await game.button("New Game").click();
  await expect(notice(game)).toHaveText(/last game/);
  await expect(game.part(".standing")).toHaveText(/not being kept/);
  await choose(game, "Recent games", "10 moves");
  expect((await game.state()).record).toBe(record);
  await expect(notice(game)).toHaveText("");
  await game.button("Hint").click();
  await expect(notice(game)).toHaveText(/^(Up|Right|Down|Left)\./);
  await expect(game.part(".standing")).toBeInViewport();
});

test("with storage full mid-game, play goes on, and is saved once there is room", async ({
  game,
}) => {
  await game.set({ boardSize: 6 });
  await game.page.evaluate(fillStorage);
  expect((await game.play(100)).moveIndex).toBe(100);
  await expect(game.part(".standing")).toHaveText(/not being kept/);
  expect((await game.heard()).filter((event) => event === "error")).toHaveLength(1);
  await game.page.evaluate(() => localStorage.removeItem("0"));
  const before = await game.play(1);
  await expect(game.part(".standing")).toBeEmpty();
  expect(await (await game.reload()).state()).toEqual(before);
});

test("a save that cannot be read is set aside, with a notice that stays", async ({ game }) => {
  for (const [text, message] of [
    ["{", /could not be read/],
    ['{"format":"game-2048","version":2}', /newer version/],
  ]) {
    await restart(game, { "game-2048": text });
    await game.play(2);
    await expect(notice(game)).toHaveText(message);
    expect(Object.values(await storageOf(game))).toContain(text);
  }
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

test("New Game by accident, then a reload: the earlier game comes back", async ({ game }) => {
  const before = await game.play(25);
  await game.page.setViewportSize({ width: 1280, height: 640 });
  const board = await game.part(".board").boundingBox();
  await game.button("New Game").tap();
  await expect(notice(game)).toHaveText("Your last game is under Recent games.");
  const { y, height } = await game.part(".board").boundingBox();
  expect([y, height]).toEqual([expect.closeTo(board.y, 0), expect.closeTo(board.height, 0)]);
  await game.button("New Game").tap();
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

async function doubleTap(game, button) {
  const { x, y, width, height } = await button.boundingBox();
  const start = Date.now() / 1000;
  for (const tap of [0, 1]) {
    game.touchTime = start + 0.15 * tap;
    await game.touch("touchStart", [x + width / 2, y + height / 2]);
    await game.touch("touchEnd");
    await game.page.waitForTimeout(300); // for what the tap opens
  }
}

test("after a double tap on New Game, the last game can still be brought back", async ({
  game,
}) => {
  const before = await game.play(25);
  await doubleTap(game, game.button("New Game"));
  await expect.poll(game.heard).toEqual([...Array(25).fill("move"), "new", "new"]);
  await game.button("Bring it back").tap();
  await expect.poll(game.state).toEqual(before);
  await expect(notice(game)).toBeEmpty();
});

test("a double tap on Recent games opens no game", async ({ game, page }) => {
  for (let count = 0; count < 6; count++) {
    await game.call("newGame");
    await game.play(2);
  }
  const before = await game.state();
  await choose(game, "Recent games");
  await game.button("Back").click();
  await doubleTap(game, game.button("Recent games"));
  await expect(page.locator("h2")).toHaveText("Recent games");
  expect(await game.state()).toEqual(before);
});

test("Recent games marks the running game, orders by score, deletes and takes that back", async ({
  game,
  page,
}) => {
  for (const moves of [40, 5]) {
    await game.call("newGame");
    await game.play(moves);
  }
  await choose(game, "Recent games");
  const rows = page.locator(".saved .game");
  await expect(rows).toHaveText([/5 moves · on the board/, /40 moves · in progress/]);
  await page.getByLabel("Order").selectOption("Best first");
  await expect(rows).toHaveText([/40 moves/, /5 moves/]);
  await page
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await expect(rows).toHaveText([/5 moves/]);
  expect(await savedGames(game)).toHaveLength(1);
  await page.getByRole("dialog").getByRole("button", { name: "Bring it back" }).click();
  await expect(rows).toHaveText([/40 moves/, /5 moves/]);
});

test("everything is erased only after a confirmation", async ({ game }) => {
  await restart(game, JSON.parse(fixture("format-1/save.json")));
  const before = await storageOf(game);
  await choose(game, "Backup", "Erase everything…", "Cancel");
  await closeMenu(game);
  expect(await storageOf(game)).toEqual(before);
  await choose(game, "Backup", "Erase everything…", "Erase everything for good");
  await expect(notice(game)).toHaveText("Everything is erased.");
  expect(await (await game.reload()).state()).toMatchObject({ moveCount: 0, bestScore: 0 });
  expect(Object.keys(await storageOf(game))).toHaveLength(2);
});

test("a Safari player is told once how to keep their games, when there is something to lose", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  const game = await new Player(page).open("/?size=6");
  await game.play(20);
  await expect(notice(game)).toBeEmpty();
  await game.play(200);
  await expect(notice(game)).toHaveText(/Safari may erase/);
  await game.button("Keep them").click();
  await expect(page.getByRole("dialog")).toContainText(/Home Screen.*export here/);
  await (await game.reload()).play(5);
  await expect(notice(game)).toBeEmpty();
});
