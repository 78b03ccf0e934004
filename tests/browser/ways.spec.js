// Every side game leads back to where it was opened from.

import { readdirSync } from "node:fs";
import { like, say, sayInChinese } from "../support/words.js";
import { Player } from "./support/player.js";
import { siteFolder } from "./support/server.js";
import {
  choose,
  closeMenu,
  fixture,
  importBackup,
  sideTitle,
  unfoldReview,
} from "./support/site.js";
import { expect, hostPage, test } from "./support/test.js";

const link = fixture("format-1/link.txt").trim();
const reviewOf = ({ page }) => page.getByRole("dialog", { name: say("review") });
const scrollOf = ({ page }) => page.locator("dialog .content").evaluate((it) => it.scrollTop);

async function retryTurningPoint(game) {
  await choose(game, say("review"));
  await game.page.locator(".turning-point").press("Enter");
  await game.button(say("playFromHere")).press("Enter");
  await expect(sideTitle(game)).toHaveText(like("retry"));
}

test("after a reload, a question leads back to its review, as it was left and without the coach", async ({
  game,
  page,
  site,
}) => {
  await game.call("newGame", { seed: "lesson" });
  const mine = await game.play();
  await page.setViewportSize({ width: 390, height: 600 });
  await choose(game, say("review"));
  await unfoldReview(game);
  await page.locator("dialog .content").evaluate((it) => it.scrollTo(0, 50));
  const left = [await reviewOf(game).textContent(), await scrollOf(game)];
  await page.locator("dialog .main").press("Enter");
  await expect(sideTitle(game)).toHaveText(like("mistakes"));
  await game.reload();
  await game.button(say("toReview")).tap();
  await expect(reviewOf(game)).toHaveText(left[0]);
  await expect.poll(() => scrollOf(game)).toBe(50);
  expect(await game.state()).toEqual(mine);
  site.requests.length = 0;
  await expect(reviewOf(await game.reload())).toHaveText(left[0]);
  expect(site.requests.join()).not.toMatch(/coach|network/);
});

test("Back and Forward go from a retry to the daily's review, to my game, and there again", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  const mine = await game.play(5);
  await choose(game, "Daily game");
  await expect(sideTitle(game)).toBeVisible();
  const daily = await game.play();
  await retryTurningPoint(game);
  const retry = await game.play(1);
  await page.goBack();
  await expect(reviewOf(game)).toBeVisible();
  expect(await game.state()).toEqual(daily);
  await page.goBack();
  await expect(reviewOf(game)).toHaveCount(0);
  await page.goBack();
  await expect.poll(game.state).toMatchObject({ record: mine.record });
  await expect(page.locator("dialog, .side")).toHaveCount(0);
  await page.evaluate(() => history.go(3));
  await expect.poll(game.state).toEqual(retry);
});

test("Back from a link's Play from the start is the link, and the address says so", async ({
  page,
}) => {
  const game = await new Player(page).open(`/${link}`);
  const shared = await game.state();
  await game.button(say("sameSeed")).click();
  await expect.poll(() => new URL(page.url()).hash).toBe("");
  await page.goBack();
  await expect.poll(game.state).toEqual(shared);
  await expect(page.getByRole("slider")).toBeVisible();
  expect(new URL(page.url()).hash).toBe(link);
});

test("a swipe in a scrubbed link has a way back to the whole game and its slider", async ({
  page,
}) => {
  const game = await new Player(page).open(`/${link}`);
  await page.getByRole("slider").fill("7");
  await game.swipe(0, -80);
  await expect.poll(game.state).toMatchObject({ moveCount: 8 });
  await game.button(say("toSideGame")).tap();
  await expect.poll(game.state).toMatchObject({ moveIndex: 7, moveCount: 60 });
  await expect(page.getByRole("slider")).toHaveValue("7");
});

test("a link that is played to its end offers Play again, and keeps the way back", async ({
  game,
  page,
}) => {
  await game.set({ boardSize: 3 });
  const { record, seed } = await game.play(4);
  await game.set({ boardSize: 4 });
  await page.goto(`/#${record}`);
  await expect(sideTitle(game)).toBeVisible();
  await game.play();
  await game.button(say("playAgain")).tap();
  await expect.poll(game.state).toMatchObject({ seed, moveCount: 0 });
  await expect(game.button(say("toSideGame"))).toBeVisible();
});

test("after ?goal= and Back to my game, a reload and New Game are of my game", async ({
  game,
  page,
}) => {
  const mine = await game.play(9);
  await game.open("/?goal=64");
  await expect(sideTitle(game)).toContainText(say("goal", { goal: 64 }));
  await game.button(say("myGame")).click();
  await expect.poll(game.state).toEqual(mine);
  expect([await (await game.reload()).state(), new URL(page.url()).search]).toEqual([mine, ""]);
  await game.button(say("newGame")).click();
  await expect.poll(game.state).toMatchObject({ goal: 2048, moveCount: 0 });
});

test("under ?seed= the address follows the rules' switch", async ({ page }) => {
  const game = await new Player(page).open("/?seed=a&rules=classic");
  await choose(game, say("settings"), say("kinds"), say("single"));
  await expect(page).toHaveURL(/\?seed=a&rules=single$/);
  expect(await game.state()).toMatchObject({ seed: "a", rules: "single" });
});

test("a game from Recent games that takes my game's place says so, and that can be taken back", async ({
  game,
  page,
}) => {
  await game.call("newGame", { seed: "earlier" });
  await game.play(9);
  await game.call("newGame");
  const mine = await game.play(4);
  await choose(game, say("recent"), say("moves", { count: 9 }));
  await expect(page.getByRole("alert")).toHaveText(say("replacedOwn"));
  await game.button(say("bringBack")).press("Enter");
  await expect.poll(game.state).toEqual(mine);
});

test("two quick ways back never leave the site", async ({ game }) => {
  await choose(game, "Daily game");
  await sideTitle(game)
    .getByRole("button")
    .evaluate((button) => [button.click(), button.click()]);
  await expect(sideTitle(game)).toHaveCount(0);
  expect((await game.play(2)).moveIndex).toBe(2);
});

test("in a frame the title leads back, and the host's history stays as it is", async ({
  page,
  site,
}) => {
  site.pages["/host"] = hostPage('<iframe src="/" width="360" height="700"></iframe>', "");
  await page.goto("/host");
  const [frame, length] = [page.frameLocator("iframe"), await page.evaluate("history.length")];
  for (const name of [say("dailyButton"), say("myGame")])
    await frame.getByRole("button", { name }).press("Enter");
  await expect(frame.locator(".side")).toHaveCount(0);
  expect(await page.evaluate("history.length")).toBe(length);
});

test.describe("in an installed Android app", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile" });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.replace("standalone", "browser"));
    }),
  );

  /** Android's Back closes a dialog if there is one, else goes back, and at the first entry leaves. */
  async function pressBack(game) {
    if (await game.page.locator("dialog[open]").count()) await closeMenu(game);
    else if (await game.page.evaluate("navigation.canGoBack")) await game.page.goBack();
    else return "left";
  }

  test("no press of Back is dead after a sheet", async ({ game }) => {
    await choose(game);
    await game.button(say("close")).press("Enter");
    expect(await pressBack(game)).toBe("left");
    await choose(game);
    expect([await pressBack(game), await pressBack(game)]).toEqual([undefined, "left"]);
  });

  test("Back leads from a retry to its review, to my game, and out", async ({ game }) => {
    await game.call("newGame", { seed: "lesson" });
    const mine = await game.play();
    await retryTurningPoint(game);
    await pressBack(game);
    await expect(reviewOf(game)).toBeVisible();
    await pressBack(game);
    expect([await game.state(), await pressBack(game)]).toEqual([mine, "left"]);
  });
});

test("a hint marks the state, and fires no event", async ({ embed }) => {
  const game = await embed('<game-2048 board-size="5"></game-2048>');
  const before = await game.state();
  await game.call("hint");
  const { assisted, record } = await game.state();
  expect([assisted, record === before.record, await game.heard()]).toEqual([true, false, []]);
});

test("a list in Settings stays in its place, and is not focused anew", async ({ game, page }) => {
  await choose(game, say("settings"));
  const list = await page.getByLabel(say("language")).elementHandle();
  await list.focus();
  await list.evaluate((it) =>
    it.addEventListener("blur", () => reportError(new Error("It lost the focus"))),
  );
  await list.selectOption("简体中文");
  await expect(page.locator("h2")).toHaveText(sayInChinese("settings"));
  expect(await list.evaluate((it) => [it === document.activeElement, it.options[0].text])).toEqual([
    true,
    sayInChinese("asBrowser"),
  ]);
});

const scriptsOf = (name) =>
  readdirSync(siteFolder).filter((file) => new RegExp(`^${name}-\\w{8}\\.js$`).test(file));
const parts = {
  menu: [(game) => game.button(say("menu")).click(), "dialog"],
  hints: [(game) => game.button(say("hint")).click(), ".compass", "noCoach"],
  "coach-client": [(game) => game.button(say("hint")).click(), ".compass", "noCoach"],
  "words-zh-first": [
    (game) => game.open("/?size=5&lang=zh"),
    `.new:text("${sayInChinese("new")}")`,
  ],
};
for (const [name, [ask, result, notice = "noPart"]] of Object.entries(parts)) {
  test(`if the script ${name} does not come, one notice offers a retry that works`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to fetch/);
    expect(scriptsOf(name)).not.toEqual([]);
    for (const file of scriptsOf(name))
      site.pages[`/${file}`] = (_, answer) => answer.writeHead(503).end();
    const game = await new Player(page).open("/?size=5");
    await ask(game);
    await expect(page.getByRole("alert")).toHaveText(say(notice));
    site.pages = {};
    await game.button(say("tryAgain")).press("Enter");
    await expect(page.locator(result)).toBeAttached();
  });
}

test("an English player downloads no Chinese, and a backup needs no script of its own", async ({
  game,
  site,
}) => {
  await importBackup(game, fixture("format-1/backup.json"));
  await choose(game, say("settings"));
  await closeMenu(game);
  const scripts = site.requests.filter((path) => path.endsWith(".js"));
  expect(scripts).toEqual(["menu", "waiting-today"].map((it) => `/${scriptsOf(it)}`));
});
