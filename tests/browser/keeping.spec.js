import { readFileSync } from "node:fs";
import { isFullSweep, sweep } from "../support/sweep.js";
import { either, like, say } from "../support/words.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";
import {
  choose,
  chooseKind,
  closeMenu,
  eraseEverything,
  exportBackup,
  fixture,
  formatOneStatistics,
  importBackup,
  limitStorage,
  restart,
  savedGames,
  savedRecords,
  statistics,
  storageOf,
} from "./support/site.js";
import { expect, hostPage, inMakeTest, test } from "./support/test.js";

const notice = (game) => game.page.getByRole("alert");

test(
  "closing the page straight after a move loses nothing",
  inMakeTest,
  async ({ game, context }) => {
    await game.play(20);
    for (const dx of [80, -80]) await game.swipe(dx, 0);
    const before = await game.state();
    await game.page.close();
    expect(await (await new Player(await context.newPage()).open("/")).state()).toEqual(before);
  },
);

test("a reload in the same breath as a move loses nothing", sweep, async ({ game, page }) => {
  test.slow();
  await game.set({ boardSize: 8 });
  const moveAndReload = async (element, turn) => {
    // Some come as a burst, faster than the database writes.
    for (let more = turn % 5 ? 1 : 40; more > 0; more--) {
      for (const way of turn % 2 ? ["left", "right"] : ["up", "down"]) await element.move(way);
    }
    sessionStorage.record = element.state.record;
    location.reload();
  };
  for (let turn = 0; turn < (isFullSweep ? 200 : 10); turn++) {
    await Promise.all([page.waitForEvent("load"), game.element.evaluate(moveAndReload, turn)]);
    const { record } = await (await game.ready()).state();
    expect(record, `reload ${turn}`).toBe(await page.evaluate("sessionStorage.record"));
  }
});

test("with storage blocked, play goes on, and the warning stays", inMakeTest, async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  const game = await new Player(page).open("/");
  await game.set({ boardSize: 5 });
  const { record } = await game.play(10);
  await game.button(say("newGame")).click();
  await expect(notice(game)).toHaveText(like("lastGame"));
  await expect(game.part(".standing")).toHaveText(like("notKept"));
  await choose(game, say("recent"), say("moves", { count: 10 }));
  expect((await game.state()).record).toBe(record);
  await expect(notice(game)).toHaveText("");
  await game.button(say("hint")).click();
  await expect(notice(game)).toHaveText(
    either(...["up", "right", "down", "left"].map((way) => like(way))),
  );
  await expect(game.part(".standing")).toBeInViewport();
  await choose(game, say("backup"), say("export"));
  await expect(page.getByRole("status")).toHaveText(like(["rescued", { count: 1 }]));
});

test("with the disk full, play goes on, can be exported, and is saved once there is room", async ({
  page,
  site,
}) => {
  const limit = await limitStorage(page, site, 100_000);
  const game = await new Player(page).open("/?size=8");
  await limit(1);
  while (!(await game.heard()).includes("error")) await game.play(10);
  const { record } = await game.play(5);
  await expect(game.part(".standing")).toHaveText(like("notKept"));
  await game.button(say("exportGames")).tap();
  const download = page.waitForEvent("download");
  await game.button(say("export")).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(record);
  await closeMenu(game);
  expect((await game.heard()).filter((event) => event === "error")).toHaveLength(1);
  await limit(undefined);
  const before = await game.play(1);
  await expect(game.button(say("exportGames"))).toBeHidden();
  expect(await (await game.reload()).state()).toEqual(before);
});

test("a database that the browser closes and clears is made anew by the next move", async ({
  game,
  page,
  context,
}) => {
  await game.play(5);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  const { record } = await game.play(2);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => savedRecords(game)).toEqual([record]);
  expect((await (await game.reload()).state()).record).toBe(record);
});

test("a database that never answers holds up the first move only for a moment", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const request = indexedDB.open("another");
    request.addEventListener = () => {};
    indexedDB.open = () => request;
  });
  const game = await new Player(page).open("/");
  expect((await game.play(3)).moveIndex).toBe(3);
  await expect(game.part(".standing")).toHaveText(like("notKept"));
});

test("an old save that cannot be read is set aside, with a notice that stays", async ({ game }) => {
  await restart(game, { "game-2048": "{" });
  await game.play(2);
  await expect(notice(game)).toHaveText(like("unreadable"));
  expect(await game.page.evaluate(() => Object.values(localStorage))).toEqual(["{"]);
});

test("once a newer version has taken the database, an old tab leaves it and offers a reload", async ({
  game,
  page,
}) => {
  await game.play(5);
  const before = await storageOf(game);
  await page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.open("game-2048", 3), { onsuccess })),
  );
  await game.play(2);
  await expect(notice(game)).toHaveText(like("newerSave"));
  await expect(game.button(say("reload"))).toBeVisible();
  expect(await storageOf(game)).toEqual(before);
});

test("a daily that waits in one tab shows the finished one from another", async ({
  game,
  context,
}) => {
  const other = await new Player(await context.newPage()).open("/");
  for (const tab of [game, other]) {
    await choose(tab, "Daily game");
    await expect(tab.page.locator(".side")).toBeVisible();
  }
  await expect.poll(game.state).toEqual(await other.play());
});

test("an open list follows another tab, and deletes the game that has moved on", async ({
  game,
  page,
  context,
}) => {
  await game.play(5);
  await choose(game, say("recent"));
  const other = await new Player(await context.newPage()).open("/");
  await other.play(2);
  await expect(page.locator(".saved .game")).toHaveText([like(["moves", { count: 7 }])]);
  await page.getByRole("button", { name: like("^", "delete") }).click();
  await expect(page.locator(".saved")).toHaveCount(0);
  await expect.poll(other.moves).toBe(0);
});

test("what one tab has erased stays erased when another goes back to its daily", async ({
  game,
  page,
  context,
}) => {
  await choose(game, "Daily game");
  await expect(page.locator(".side")).toBeVisible();
  await game.play(9);
  await page.goto("/LICENSE.txt");
  const other = await new Player(await context.newPage()).open("/");
  await eraseAll(other);
  await page.goBack();
  const { record } = await (await game.ready()).play(1);
  expect(await savedRecords(game)).toEqual([record]);
  expect(record).toMatch(/\.1\.1\.\w\.\w+$/);
});

test("tabs follow each other", inMakeTest, async ({ game, context }) => {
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
  await game.resize({ width: 1280, height: 640 });
  const board = await game.part(".board").boundingBox();
  await game.button(say("newGame")).tap();
  await expect(notice(game)).toHaveText(say("lastGame"));
  const { y, height } = await game.part(".board").boundingBox();
  expect([y, height]).toEqual([expect.closeTo(board.y, 0), expect.closeTo(board.height, 0)]);
  await game.button(say("newGame")).tap();
  await choose(await game.reload(), say("recent"), say("moves", { count: 25 }));
  await expect.poll(game.state).toEqual(before);
  expect(await savedGames(game)).toHaveLength(1);
});

test("undo works after the losing move and a reload, back to the start", async ({ game, page }) => {
  const start = await game.state();
  const end = await game.play();
  await game.reload();
  await game.button(say("undo")).tap();
  expect(await game.state()).toMatchObject({ over: false, assisted: true, canRedo: true });
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Meta+z");
  await page.keyboard.press("Control+Shift+z");
  await game.button(say("redo")).tap();
  expect(await game.moves()).toBe(end.moveIndex - 1);
  await game.element.evaluate(async (element) => {
    while (await element.undo());
  });
  expect((await game.state()).board).toEqual(start.board);
});

test("each size and rule set keeps its own game and best score", async ({ game }) => {
  const classic = await game.play(20);
  await chooseKind(game, say("single"));
  const single = await game.play(30);
  await chooseKind(game, "3×3");
  await expect.poll(game.state).toMatchObject({ rules: "single", goal: 256, bestScore: 0 });
  await chooseKind(game, "4×4");
  await expect.poll(game.state).toEqual(single);
  await game.reload();
  expect(await game.state()).toEqual(single);
  await chooseKind(game, say("classic"));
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
  expect(await statistics(game)).toEqual(formatOneStatistics);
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
  await doubleTap(game, game.button(say("newGame")));
  await expect.poll(game.heard).toEqual([...Array(25).fill("move"), "new", "new"]);
  await game.button(say("bringBack")).tap();
  await expect.poll(game.state).toEqual(before);
  await expect(notice(game)).toBeEmpty();
});

test("a double tap on Recent games opens no game", async ({ game, page }) => {
  for (let count = 0; count < 6; count++) {
    await game.call("newGame");
    await game.play(2);
  }
  const before = await game.state();
  await choose(game, say("recent"));
  await game.button(say("back")).click();
  await doubleTap(game, game.button(say("recent")));
  await expect(page.locator("h2")).toHaveText(say("recent"));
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
  await choose(game, say("recent"));
  const rows = page.locator(".saved .game");
  await expect(rows).toHaveText([
    like(["moves", { count: 5 }], "onBoard"),
    like(["moves", { count: 40 }], "inProgress"),
  ]);
  await page.getByLabel(say("order")).selectOption(say("byScore"));
  await expect(rows).toHaveText([like(["moves", { count: 40 }]), like(["moves", { count: 5 }])]);
  await page
    .getByRole("button", { name: like("^", "delete") })
    .first()
    .click();
  await expect(rows).toHaveText([like(["moves", { count: 5 }])]);
  expect(await savedGames(game)).toHaveLength(1);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: say("bringBack") })
    .click();
  await expect(rows).toHaveText([like(["moves", { count: 40 }]), like(["moves", { count: 5 }])]);
});

test("two slow taps on a bin, or a held Enter, delete one game, and each can be brought back", async ({
  game,
  page,
}) => {
  for (const moves of [3, 4, 5, 6]) {
    await game.call("newGame");
    await game.play(moves);
  }
  await choose(game, say("recent"));
  const [bins, rows] = [
    page.getByRole("button", { name: like("^", "delete") }),
    page.locator(".saved .game"),
  ];
  const { x, y } = await bins.nth(1).boundingBox();
  await page.waitForTimeout(400);
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(x + 22, y + 22);
    await page.waitForTimeout(400);
  }
  await expect(rows).toHaveCount(3);
  await bins.nth(1).focus();
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("Enter");
  await expect(rows).toHaveCount(2);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const count of [3, 4]) {
    await game.button(say("bringBack")).first().press("Enter");
    await expect(rows).toHaveCount(count);
  }
  await expect(rows).toHaveText([
    like(["moves", { count: 6 }]),
    like(["moves", { count: 5 }]),
    like(["moves", { count: 4 }]),
    like(["moves", { count: 3 }]),
  ]);
});

test("everything is erased only after a confirmation", async ({ game }) => {
  await restart(game, JSON.parse(fixture("format-1/save.json")));
  const before = await storageOf(game);
  await choose(game, say("backup"), say("erase"), say("cancel"));
  await closeMenu(game);
  expect(await storageOf(game)).toEqual(before);
  await eraseAll(game);
  expect(await (await game.reload()).state()).toMatchObject({ moveCount: 0, bestScore: 0 });
  expect(await storageOf(game)).toMatchObject({ games: { length: 1 }, bests: [] });
  expect(await game.page.evaluate(() => localStorage.length)).toBe(0);
});

test("a second tap on Erase everything, however late, leaves the question there", async ({
  game,
  page,
}) => {
  const before = await game.play(5);
  const screens = [
    [390, 844],
    [320, 568],
    [844, 390],
    [568, 320],
    [820, 1180],
  ];
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await choose(game, say("backup"));
    await game.button(say("erase")).scrollIntoViewIfNeeded();
    const box = await game.button(say("erase")).boundingBox();
    for (const pauseMs of [400, 400, 1200]) {
      await page.waitForTimeout(pauseMs);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    await expect(page.getByText(like("aboutErasing"))).toBeAttached();
    await closeMenu(game);
  }
  expect(await (await game.reload()).state()).toEqual(before);
});

const allStorageOf = ({ page }) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function watchReplay(game) {
  await game.call("newGame", { seed: "secret" });
  await game.play(9);
  await choose(game, say("watch"));
  await expect(game.page.locator(".side")).toBeVisible();
}

async function eraseAll(game) {
  await eraseEverything(game);
  await expect(notice(game)).toHaveText(say("erased"));
}

test("what is erased is in no storage, and Forward does not bring it back", async ({
  game,
  page,
}) => {
  await watchReplay(game);
  await page.goBack();
  await expect(page.locator(".side")).toBeHidden();
  await eraseAll(game);
  expect(await allStorageOf(game)).not.toMatch(/secret|stamp/);
  await page.goForward();
  await game.reload();
  expect([await game.moves(), await page.locator(".side").count()]).toEqual([0, 0]);
});

for (const isAway of [false, true]) {
  test(`an erasure reaches the replay in a tab that is ${isAway ? "away" : "open"}`, async ({
    game,
    page,
    context,
  }) => {
    await watchReplay(game);
    if (isAway) await page.goto("/LICENSE.txt");
    await eraseAll(await new Player(await context.newPage()).open("/"));
    if (isAway) await page.goBack();
    await expect.poll((await game.ready()).state).toMatchObject({ moveCount: 0 });
    expect(await allStorageOf(game)).not.toMatch(/secret/);
  });
}

test("a daily that an import has made practice says so, and so does Share", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  const openDaily = async () => {
    await choose(game, "Daily game");
    await expect(page.locator(".side")).toContainText("Monday");
  };
  await openDaily();
  await game.play();
  const backup = await exportBackup(game);
  await game.button(say("myGame")).click();
  await page.clock.setFixedTime("2027-03-01T13:00:00Z");
  await restart(game);
  await openDaily();
  await game.call("move", "up");
  await game.play(3);
  await importBackup(game, backup);
  await expect(page.locator(".side")).toContainText(like("practice"));
  const { won, moveCount } = await game.play();
  await choose(game, say("share"));
  await expect(page.getByRole("textbox")).toHaveValue(
    like("wasPractice", new RegExp(`beat=${won ? moveCount : 0}&practice=1&by=\\w{6}$`)),
  );
});

const pretendSafari = () =>
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });

test("an app on an iPhone's Home Screen is not told to add itself there", async ({ page }) => {
  await page.addInitScript(pretendSafari);
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await choose(await new Player(page).open("/"), say("backup"));
  await expect(page.getByRole("dialog")).toContainText(say("export"));
  await expect(page.getByRole("dialog")).not.toContainText(say("aboutSafari"));
});

test("in Safari, only a frame without the usual storage is told that games last until it quits", async ({
  page,
  site,
}) => {
  await page.addInitScript(pretendSafari);
  // Safari denies it to frames from another site, and Chromium only under a setting.
  await page.addInitScript(() => {
    document.hasStorageAccess = async () => location.ancestorOrigins[0] === location.origin;
  });
  const other = await serve();
  for (const [host, text] of [
    [site, like("aboutSafari")],
    [other, like("aboutSafariInFrame")],
  ]) {
    host.pages["/host"] = hostPage(
      `<iframe src="${site.origin}" width="360" height="700"></iframe>`,
      "",
    );
    await page.goto(`${host.origin}/host`);
    const frame = page.frameLocator("iframe");
    for (const name of [say("menu"), say("tools"), say("backup")])
      await frame.getByRole("button", { name }).press("Enter");
    await expect(frame.getByRole("dialog")).toContainText(text);
  }
  other.close();
});

test("a Safari player is told once how to keep their games, when there is something to lose", async ({
  page,
}) => {
  await page.addInitScript(pretendSafari);
  const game = await new Player(page).open("/?size=6");
  await game.play(20);
  await expect(notice(game)).toBeEmpty();
  await game.play(200);
  // The notice waits for the cheer of a first tile to pass.
  const afterAMove = () => game.play(1).then(() => notice(game).textContent());
  await expect.poll(afterAMove, { timeout: 10_000 }).toMatch(like("safari"));
  await game.button(say("keepThem")).click();
  await expect(page.getByRole("dialog")).toContainText(like("aboutSafari"));
  await (await game.reload()).play(5);
  await expect(notice(game)).toBeEmpty();
});
