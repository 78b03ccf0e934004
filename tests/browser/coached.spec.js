import { native } from "../support/native.js";
import { like, say } from "../support/words.js";
import { Player } from "./support/player.js";
import {
  choose,
  closeMenu,
  giveUp,
  letCoachLook,
  restart,
  savedGames,
  statistics,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

// Up and Right pull the 512 from its corner.
const tidy = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";
const why = say("leavesCorner", { direction: say("up"), tile: 512 });
const alert = ({ page }) => page.getByRole("alert");
const pause = ({ page }) => page.waitForTimeout(550);

async function atTidyBoard(embed, attributes = "") {
  const game = await embed(`<game-2048 coached initial-board="${tidy}" ${attributes}></game-2048>`);
  await letCoachLook(game);
  return game;
}

test("a costly swipe is held back with a ring, a sentence and an event, until the player insists", async ({
  embed,
  page,
}) => {
  const game = await atTidyBoard(embed);
  await game.element.evaluate((element) =>
    element.addEventListener("game-warning", ({ detail }) => element.heard.push(detail)),
  );
  await game.swipe(0, -80);
  await expect(alert(game)).toHaveText(
    `${say("chainRule")} ${why} ${say("insist", { direction: say("up") })}`,
  );
  await expect(page.locator(".compass i")).toHaveCount(1);
  expect(await game.heard()).toContainEqual({
    direction: "up",
    why,
    rule: "chain",
    better: "down",
  });
  expect(await game.state()).toMatchObject({ moveCount: 0, assisted: true });
  await game.expectDrawn();
  await pause(game);
  await game.swipe(0, -80);
  await expect.poll(game.moves).toBe(1);
  await expect(alert(game)).toBeEmpty();
});

test("after a second held swipe it names the better move", async ({ embed }) => {
  const game = await atTidyBoard(embed);
  await game.call("hint");
  await game.swipe(0, -80);
  await pause(game);
  await game.swipe(80, 0);
  await expect(alert(game)).toHaveText(
    like(["leavesCorner", { direction: say("right") }], ["betterIs", { better: say("down") }]),
  );
});

test("a key is held back too, and a script's move never is", async ({ embed, page }) => {
  const game = await atTidyBoard(embed);
  await page.mouse.click(...(await game.center()));
  await page.keyboard.press("ArrowUp");
  await expect(alert(game)).toContainText(why);
  expect(await game.call("move", "right")).toBe(true);
});

test("without `coached` nothing is held back", async ({ embed }) => {
  const game = await atTidyBoard(embed);
  await game.set({ coached: false });
  await game.swipe(0, -80);
  await expect.poll(game.state).toMatchObject({ moveCount: 1, assisted: false });
});

test("beyond the rules it gives the better move at once, with what that leads to, and admits an exception", async ({
  embed,
  page,
}) => {
  const board = "64 8 128 8 / 16 4 16 4 / 256 32 8 2 / 1024 64 0 0";
  const game = await embed(`<game-2048 coached initial-board="${board}"></game-2048>`);
  await page.evaluate(() =>
    addEventListener("game-warning", ({ detail }) => (window.held = detail)),
  );
  await game.call("hint");
  await expect(async () => {
    await game.call("seek", 0);
    await game.swipe(0, 80);
    await expect(page.locator(".compass .best.right")).toBeVisible({ timeout: 300 });
  }).toPass();
  await expect(alert(game)).toHaveText(
    like(
      "^",
      ["exceptionTo", { rule: say("chainRule") }],
      ["betterHere", { better: say("right") }],
      /Right.+\./,
      "toInsist",
    ),
  );
  expect(await page.evaluate("held")).toMatchObject({ rule: null, better: "right" });
});

test("on 5×5 a swipe that breaks the chain is held back, with no network", async ({
  embed,
  site,
}) => {
  const game = await embed('<game-2048 coached board-size="5"></game-2048>');
  await game.setUp("0 / 0 / 0 8 / 4 2 0 2 / 256 128 16", 5);
  await letCoachLook(game);
  await game.swipe(0, -80);
  await expect(alert(game)).toHaveText(like("^", "chainRule", ["leavesCorner", { tile: 256 }]));
  expect(site.requests.join()).not.toMatch(/network/);
});

test("Show me says what goes wrong and what is better, and in three seconds brings the game back", async ({
  embed,
  page,
}) => {
  await page.clock.install();
  const game = await atTidyBoard(embed);
  await game.swipe(0, -80);
  const [state, colors] = [await game.state(), await game.colors()];
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await game.button(say("showMe")).tap();
  await expect(alert(game)).toHaveText(why);
  await page.clock.runFor(1000);
  expect(await game.colors()).not.toEqual(colors);
  await page.clock.runFor(1000);
  await expect(alert(game)).toHaveText(say("keepsChain", { direction: say("down") }));
  await page.clock.runFor(1200);
  await expect(alert(game)).toHaveText(like("betterIs"));
  await game.expectDrawn();
  expect(await game.state()).toEqual(state);
});

for (const [way, stop] of Object.entries({
  "its ×": (game) => game.button(say("close")).tap(),
  Escape: ({ page }) => page.keyboard.press("Escape"),
})) {
  test(`${way} ends Show me at once`, async ({ embed, page }) => {
    await page.clock.install();
    const game = await atTidyBoard(embed);
    await game.swipe(0, -80);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await game.button(say("showMe")).tap();
    await expect(alert(game)).toHaveText(why);
    await page.clock.runFor(500);
    await stop(game);
    await page.clock.runFor(100);
    await game.expectDrawn();
    await page.clock.runFor(1500);
    await expect(alert(game)).toHaveText(like("betterIs"));
  });
}

test("a warning leads on to its rule, and that to its chapter", async ({ game, page }) => {
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await game.setUp(tidy);
  await letCoachLook(game);
  await page.keyboard.press("ArrowUp");
  for (const key of ["showMe", "learnRule"]) await game.button(say(key)).press("Enter");
  await expect(page.getByRole("dialog")).toHaveText(like("chainRule", "chainAbout", "orderIs"));
  await page.locator(".chapter button").first().press("Enter");
  await expect(page.locator(".side")).toContainText(say("chainRule"));
});

test("the chain is drawn with the tile that it needs, until that is turned off", async ({
  game,
}) => {
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await game.setUp(tidy);
  await expect(game.part(".chain rect:not(.needed)")).toHaveCount(3);
  await expect(game.part(".chain text")).toHaveText("64");
  await choose(game, say("settings"));
  await game.page.getByLabel(say("drawChain")).uncheck();
  await game.reload();
  await game.setUp(tidy);
  await letCoachLook(game);
  await expect(game.part(".chain")).toBeHidden();
});

test("the opening teaches a rule on the player's own board, and the coach then names each game's corner unasked", async ({
  embed,
  page,
}) => {
  const game = await embed('<game-2048 coached seed="wander"></game-2048>');
  const playUntil = (text) =>
    expect(async () => {
      await game.play(1);
      await expect(alert(game)).toHaveText(text, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 40_000 });
  await playUntil(like("^", "aheadRule", "aheadAbout", /two \d+ tiles/));
  await expect(page.locator(".compass .best")).toBeVisible();
  await game.button(say("close")).tap();
  await playUntil(like("^", "yourCorner", "homeIs"));
  await game.button(say("close")).tap();
  await game.call("newGame");
  await playUntil(like("^", "yourCorner", "homeIs"));
});

test("a change of the corner is said", async ({ embed }) => {
  const game = await embed('<game-2048 coached board-size="6"></game-2048>');
  await game.setUp("64 0 0 0 0 0", 6);
  await letCoachLook(game);
  await expect(async () => {
    for (const way of ["right", "down"]) await game.call("move", way);
    await expect(alert(game)).toHaveText(like("^", "homeMoved", "homeIs"), { timeout: 100 });
  }).toPass({ intervals: [0] });
});

test("Learn turns the coach on and off, and it stays on through a reload", async ({
  game,
  page,
}) => {
  await game.button(say("learn")).tap();
  await game.button(say("playNow")).click();
  await expect(alert(game)).toHaveText(like("coachIsOn"));
  await game.reload();
  await expect(page.getByText(say("withCoach"))).toBeVisible();
  await game.button(say("learn")).tap();
  await page.getByRole("button", { name: like("^", "playAlone") }).click();
  await expect(game.element).not.toHaveAttribute("coached");
});

async function lose(game) {
  await game.call("newGame", { seed: "lost" });
  return game.play();
}

test("after a loss the result names one rule, and its mistakes lead on to the coach", async ({
  game,
  page,
  site,
}) => {
  const { focus } = native("review", (await lose(game)).record).at(-1);
  const line = say("nextTime", { rule: say(`${focus}Rule`) });
  await expect(page.locator(".afterword")).toContainText(line);
  expect(site.requests.filter((it) => /network/.test(it))).toEqual([
    expect.stringMatching(/corner/),
  ]);
  await savedGames(game);
  await (await game.reload()).button(line).press("Enter");
  await expect(page.getByRole("dialog")).toHaveText(like(`${focus}About`, "practiseRule"));
  await closeMenu(game);
  const fix = page.getByRole("button", { name: /^Fix/ });
  const count = Number((await fix.textContent()).match(/\d/));
  await fix.tap();
  for (let step = 0; step < count; step++) await giveUp(game);
  await game.button(say("playWithCoach")).tap();
  await expect(game.element).toHaveAttribute("coached");
  await expect.poll(game.state).toMatchObject({ moveCount: 0 });
});

test("a lost game goes back to where it broke, and on from there as one with help", async ({
  game,
}) => {
  const { record, score } = await lose(game);
  const { wayBack } = native("review", record).at(-1);
  await game.button(say("goBack", { number: wayBack + 1 })).tap();
  await expect(alert(game)).toHaveText(say("wentBack"));
  expect(await game.state()).toMatchObject({ moveIndex: wayBack, assisted: true, over: false });
  await (await game.reload()).play(3);
  expect(await statistics(game)).toEqual([1, 0, score, score]);
});

test("nothing is fetched for a result where the browser asks to save data", async ({
  game,
  page,
  site,
}) => {
  await page.evaluate(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true }),
  );
  await lose(game);
  await game.button(say("playWithCoach")).click({ trial: true });
  expect(site.requests.join()).not.toMatch(/coach|network/);
});

test("a coached game's result names the rule that the coach stopped it for most", async ({
  game,
  page,
}) => {
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await game.call("newGame", { seed: "lost" });
  await game.play(70);
  await page.evaluate(() =>
    addEventListener("game-warning", ({ detail }) => (window.rule ??= detail.rule)),
  );
  for (let turn = 0; !(await page.evaluate("window.rule")); turn++) {
    await page.keyboard.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][turn % 4]);
    await page.waitForTimeout(50);
  }
  await game.play();
  await choose(game, say("review"));
  const rule = say(`${await page.evaluate("rule")}Rule`);
  await expect(page.locator(".opening .focus")).toHaveText(
    like(["nextTime", { rule }], "mostWarned"),
  );
  await closeMenu(game);
  await expect(game.button(say("nextTime", { rule }))).toBeVisible();
});

test("a review plays both ways on", async ({ game, page }) => {
  await lose(game);
  await choose(game, say("review"));
  const flaw = await page.locator(".turning-point b + span").innerText();
  await page.locator(".turning-point").press("Enter");
  await game.button(say("showMe")).press("Enter");
  await expect(page.locator(".caption")).toHaveText(flaw);
  await game.button(say("nextMove")).press("Enter");
  await expect(page.locator(".caption")).toHaveText(like("^", "movePlayed"));
});

test("a wrong tap in a followed game can be taken back, though undo is off", async ({
  game,
  page,
}) => {
  await restart(game, { "game-2048:settings": '{"noUndo":true}' });
  await game.setUp("0 2");
  await choose(game, say("setUp"), say("followPosition"));
  await page.getByText(say("makeMove")).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page
    .getByRole("button", { name: like("^", "placeTile") })
    .first()
    .click();
  await expect.poll(game.moves).toBe(1);
  await page
    .locator(".prompt")
    .getByRole("button", { name: say("undo") })
    .press("Enter");
  await expect(page.locator(".picker")).toBeVisible();
});

test("autoplay can be resumed, and a hint in its copy says first that it helps my game", async ({
  game,
  page,
}) => {
  await game.play(5);
  await choose(game, say("autoplay"));
  await expect.poll(game.moves).toBeGreaterThan(5);
  await game.button(say("stop")).click();
  await game.button(say("resume")).press("Enter");
  await expect.poll(game.moves).toBeGreaterThan(await game.moves());
  await game.button(say("stop")).press("Enter");
  await game.button(say("resume")).waitFor();
  await game.button(say("hint")).press("Enter");
  await expect(alert(game)).toHaveText(like("helpsMyGame"));
  await expect(page.locator(".compass")).toHaveCount(0);
});

test("a game from elsewhere can be followed on from its end", async ({ page }) => {
  const game = await new Player(page).open("/");
  await choose(game, say("setUp"));
  await game.button(say("followPosition")).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await page
    .getByRole("button", { name: like("^", "placeTile") })
    .first()
    .click();
  await game
    .button(say("myGame"))
    .or(game.button(say("ownGame")))
    .click();
  await choose(game, say("recent"));
  await page
    .getByRole("dialog")
    .getByRole("button", { name: like(["moves", { count: 1 }]) })
    .press("Enter");
  await game.button(say("followOn")).press("Enter");
  await expect(page.getByText(like("makeMove"))).toBeVisible();
  expect(await game.state()).toMatchObject({ moveCount: 1 });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  async function goOffline(game, site) {
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.call("hint");
    await game.page.waitForFunction(async () => {
      const files = await (await caches.open((await caches.keys())[0])).keys();
      return files.some(({ url }) => /network-corner/.test(url));
    });
    await (await game.reload()).call("hint");
    site.close();
    await game.reload();
  }

  test("offline, the coach holds a swipe back", async ({ game, site }) => {
    await goOffline(game, site);
    await game.setUp(tidy);
    await game.set({ coached: true });
    await letCoachLook(game);
    await game.swipe(0, -80);
    await expect(alert(game)).toContainText(why);
  });

  test("offline with only the small network, autoplay and an expert's review do their best", async ({
    game,
    page,
    site,
  }) => {
    await goOffline(game, site);
    await game.setUp("0 / 0 / 2 4 / 2048 1024 8 2");
    await choose(game, "Autoplay");
    await expect(page.getByText(say("roughAutoplay"))).toBeVisible();
    await game.button("Stop").click();
    await choose(game, "Review");
    await expect(page.getByText(say("roughReview"))).toBeVisible();
  });
});
