// A file that is slow, or does not come.
import { like, say } from "../support/words.js";
import { Player } from "./support/player.js";
import { choose, letCoachLook, restart, sideTitle, stall } from "./support/site.js";
import { expect, inMakeTest, test } from "./support/test.js";

const notice = (game) => game.part(".notice");
const header = (game) => game.part(".best dt");
const offline = /Failed to fetch/;

async function pressArrows(game) {
  const before = await game.moves();
  for (const way of ["Left", "Down", "Right", "Up"]) await game.page.keyboard.press(`Arrow${way}`);
  await expect.poll(game.moves).toBeGreaterThan(before + 1);
}

test(
  "while the daily's table stalls the screen says so, and play goes on until it opens",
  inMakeTest,
  async ({ game, page }) => {
    const end = await stall(page, /tables-/);
    await game.button(say("dailyButton")).tap();
    await expect(notice(game)).toHaveText(`${say("dailyButton")} ${say("loading")}`);
    await pressArrows(game);
    await expect(notice(game)).toHaveText(`${say("dailyButton")} ${say("loading")}`);
    end();
    await expect(sideTitle(game)).toContainText(say("dailyButton"));
    await expect(notice(game)).toHaveText("");
    expect(await game.moves()).toBe(0);
  },
);

test("when it then fails, Try again outlasts further moves, and opens the daily", async ({
  game,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(offline);
  const end = await stall(page, /tables-/);
  await game.button(say("dailyButton")).tap();
  end("abort");
  await expect(notice(game)).toContainText(say("noPart"));
  await pressArrows(game);
  await page.unrouteAll();
  await game.button(say("tryAgain")).tap();
  await expect(sideTitle(game)).toContainText(say("dailyButton"));
});

test("of several taps while the menu stalls, only the last opens its screen", async ({
  game,
  page,
}) => {
  const end = await stall(page, /menu-/);
  await game.button(say("learn")).tap();
  await expect(notice(game)).toHaveText(`${say("learn")} ${say("loading")}`);
  for (const _ of [1, 2, 3]) await game.button(say("menu")).press("Enter");
  end();
  await expect(page.locator("h2")).toHaveText(say("menu"));
  await expect(game.button(say("back"))).toHaveCount(0);
});

test("a wait that is closed opens nothing", async ({ game, page }) => {
  const end = await stall(page, /tables-/);
  await game.button(say("dailyButton")).tap();
  await game.button(say("close")).press("Enter");
  await Promise.all([page.waitForResponse(/tables-/), end()]);
  await pressArrows(game);
  await expect(sideTitle(game)).toHaveCount(0);
});

const board = "?board=2+2+0+0/0+0+0+0/0+0+0+0/0+0+0+64";
for (const [address, files, title] of [
  ["#1.classic.4.2048.aGVsbG8..0.12.12.5OTk.3cdb8eb5", /menu-/, say("link")],
  [board, /menu-/, say("position")],
  ["#daily=2026-12-01&beat=99", /tables-/, say("dailyButton")],
]) {
  test(`${address} stays in the address while ${files} is cut off, and Try again opens it`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(offline);
    await page.route(files, (route) => route.abort());
    const game = await new Player(page).open(`/${address}`);
    await expect(notice(game)).toContainText(say("noPart"));
    await pressArrows(game);
    expect(page.url()).toBe(`${site.origin}/${address}`);
    await page.unrouteAll();
    await game.button(say("tryAgain")).tap();
    await expect(sideTitle(game)).toContainText(title);
    await expect(sideTitle(await game.reload())).toContainText(title);
  });
}

test("while a link's script stalls my game plays, and then the link opens", async ({ page }) => {
  const end = await stall(page, /menu-/);
  await page.goto(`/${board}`, { waitUntil: "commit" });
  const game = await new Player(page).ready();
  await expect(notice(game)).toHaveText(say("loading"));
  await pressArrows(game);
  end();
  await expect(sideTitle(game)).toContainText(say("position"));
});

for (const files of [/coaching-/, /coach-client-/]) {
  const coachedGame = async (game) => {
    await restart(game, { "game-2048:settings": '{"coached":true}' });
    await game.setUp("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0");
  };
  const expectNoCoach = async (game, text) => {
    await expect(notice(game)).toContainText(text);
    await pressArrows(game);
    await expect(notice(game)).toContainText(text);
    await expect(header(game)).toHaveText(say("best"));
    expect((await game.state()).assisted).toBe(false);
  };
  const expectCoach = async (game) => {
    await expect(header(game)).toHaveText(say("withCoach"));
    await expect(notice(game)).not.toContainText(/coach/);
  };

  test(`while ${files} fails the coach says that it is not there, and it comes with the connection`, async ({
    game,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(offline);
    await page.route(files, (route) => route.abort());
    await coachedGame(game);
    await expectNoCoach(game, like("noCoach"));
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expectCoach(game);
  });

  test(`while ${files} hangs the coach says that it is on its way, and no move counts as helped`, async ({
    game,
    page,
  }) => {
    const end = await stall(page, files);
    await coachedGame(game);
    await expectNoCoach(game, say("fetchingCoach"));
    end();
    await expectCoach(game);
  });
}

test("before its network has come, the coach holds a swipe back by its rules", async ({
  game,
  page,
}) => {
  await stall(page, /network-/);
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await game.setUp("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0");
  await letCoachLook(game);
  await page.keyboard.press("ArrowUp");
  await expect(notice(game)).toContainText(say("chainRule"));
  await expect(header(game)).toHaveText(say("withCoach"));
});

test("while its network fails the coach says so, and that comes with the connection", async ({
  game,
  page,
}) => {
  await page.route(/network-/, (route) => route.abort());
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await expect(notice(game)).toHaveText(say("roughCoach"));
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(notice(game)).toHaveText("");
});

test("a script that never comes is given up, and the coach is then fetched again unasked", async ({
  game,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/did not come/);
  await page.route(/coaching-[^?]*$/, () => {});
  await page.clock.install();
  await choose(game, say("settings"));
  await page.getByLabel(say("coached")).check();
  await page.keyboard.press("Escape");
  await page.clock.runFor(31_000);
  await expect(notice(game)).toContainText(like("noCoach"));
  await page.clock.runFor(11_000);
  await expect(header(game)).toHaveText(say("withCoach"));
});

test("a side game does not say that it waits for the coach", async ({ game, page }) => {
  await stall(page, /coach-client-/);
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await expect(notice(game)).toContainText(say("fetchingCoach"));
  await game.button(say("dailyButton")).tap();
  await expect(sideTitle(game)).toContainText(say("dailyButton"));
  await expect(notice(game)).toHaveText("");
});
