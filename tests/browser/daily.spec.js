import { coachsWay } from "../support/records.js";
import { like, say } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { Player } from "./support/player.js";
import { choose, closeMenu, sideTitle } from "./support/site.js";
import { expect, test } from "./support/test.js";

const card = ({ page }) => page.locator(".saying");

async function open(page, time, address = "/") {
  await page.clock.install({ time });
  const game = await new Player(page).open(address);
  if (address === "/") await game.button(say("dailyButton")).tap();
  await expect(card(game)).toBeVisible();
  return game;
}

const reachPar = async (game, date) =>
  game.element.evaluate(
    async (element, moves) => {
      for (const way of moves) await element.move(way);
    },
    await coachsWay(date),
  );

async function sharedLines(game) {
  await choose(game, say("share"));
  const lines = (await game.page.getByRole("textbox").inputValue()).split("\n");
  await closeMenu(game);
  return lines;
}

test("its result has stars, the week, the streak and the next one, and leads to the coach's way", async ({
  page,
}) => {
  const game = await open(page, "2027-03-01T09:00");
  await expect(sideTitle(game)).toHaveText(
    `${say("daily", { day: "Monday" })} ${say("parIs", { par: 51 })}`,
  );
  await reachPar(game, "2027-03-01");
  await expect(game.part(".voice")).toHaveText(
    `${say("madeIn", { goal: 256, moves: 51 })}. ${say("stars", { count: 3 })} ${say("streakIs", { days: 1 })} ${say("nextInHours", { hours: 15 })}`,
  );
  await expect(page.locator(".earned, .week .played")).toHaveCount(4);
  expect(await violationsIn(page)).toEqual([]);
  await game.button(say("coachsWay")).tap();
  await expect(sideTitle(game)).toHaveText(say("coachsWay"));
  await expect.poll(game.moves).toBeGreaterThan(1);
  await game.button(say("toSideGame")).click();
  await game.button(say("tryAgain")).press("Enter");
  await expect(sideTitle(game)).toContainText(like("practice"));
});

test("it says what par is, and after a move what earns the stars", async ({ page }) => {
  const game = await open(page, "2027-03-01T09:00");
  await expect(card(game)).toContainText(say("aboutPar", { goal: 256, par: 51 }));
  await expect(game.part(".voice")).toHaveText(
    like("aboutPar", "aboutDaily", ["aim", { goal: 256 }], "$"),
  );
  await game.play(1);
  await expect(card(game)).toContainText(say("starsFor", { par: 51, near: 66 }));
});

test("practice at par names the stars of the first try, and shares none", async ({ page }) => {
  const game = await open(page, "2027-03-07T09:00");
  expect((await game.play()).won).toBe(false);
  await game.button(say("tryAgain")).tap();
  await expect(sideTitle(game)).toContainText(like("practice"));
  await reachPar(game, "2027-03-07");
  await expect(card(game)).toContainText(say("firstEarned", { count: 0 }));
  expect((await sharedLines(game))[0]).toBe("2048 · Daily of Mar 7, 2027");
});

test("one that is made after midnight offers the new day's, and can still be shared", async ({
  page,
}) => {
  const game = await open(page, "2027-03-01T23:50");
  const [first, ...rest] = await coachsWay("2027-03-01");
  await game.call("move", first);
  await page.clock.fastForward("20:00");
  for (const way of rest) await game.call("move", way);
  await expect(game.button(say("todaysDaily"))).toBeVisible();
  await game.button(say("challengeFriend")).tap();
  await expect(page.getByRole("textbox")).toHaveValue(
    /Mar 1, 2027 ★★★.*#daily=2027-03-01&beat=51&by=\w{6}$/s,
  );
});

test("an earlier day can be tried again while today's is waiting", async ({ page }) => {
  const game = await open(page, "2027-03-08T09:00", "/#daily=2027-03-07");
  await game.play();
  await expect(card(game)).toHaveText(like("newDaily"));
  await game.button(say("tryAgain")).tap();
  await expect(sideTitle(game)).toHaveText(like(/Mar 7/, "practice"));
});

test("tomorrow's, from a friend in the east, is not called today's", async ({ page }) => {
  const game = await open(page, "2027-03-01T23:00", "/#daily=2027-03-02");
  await expect(card(game)).toContainText(say("aboutDaily"));
});

test("a friend who did not make it is said to have missed", async ({ page }) => {
  const game = await open(page, "2027-03-01T09:00", "/#daily=2027-03-01&beat=0");
  await expect(card(game)).toContainText(say("friendMissed"));
});

test("the next morning, in a tab that stayed open, its result offers today's", async ({ page }) => {
  const game = await open(page, "2027-03-01T20:00");
  await game.play();
  await expect(card(game)).toHaveText(like(["nextInHours", { hours: 4 }]));
  await page.clock.fastForward("12:00:00");
  await expect(card(game)).toHaveText(like("newDaily"));
  await game.button(say("todaysDaily")).tap();
  await expect(sideTitle(game)).toContainText("Tuesday");
});

test("on a laptop the daily loses its Done at midnight, and keeps the streak", async ({ page }) => {
  const game = await open(page, "2027-03-01T23:50");
  await game.play();
  await game.button(say("myGame")).click();
  await page.setViewportSize({ width: 1280, height: 800 });
  const [row, streak] = [page.locator(".offers .daily"), ["streakIs", { days: 1 }]];
  await expect(row).toHaveText(like("doneToday", streak));
  expect(await violationsIn(page)).toEqual([]);
  await page.clock.fastForward("11:00");
  await expect(row).not.toHaveText(like("doneToday"));
  await expect(row).toHaveText(like(streak));
});

test("in the calendar an unfinished day has no stars, and a lost one has three empty ones", async ({
  page,
}) => {
  const game = await open(page, "2027-03-07T09:00");
  const todays = page.locator(".calendar [aria-current]");
  await game.play(1);
  await game.button(say("dailyButton")).click();
  await expect(todays.locator("> .icon")).toBeVisible();
  await expect(todays.locator(".stars")).toHaveCount(0);
  await closeMenu(game);
  await game.play();
  await choose(game, say("calendar"));
  await expect(todays.locator(".stars i:not(.earned)")).toHaveCount(3);
});

test("an earlier day from the calendar is played late, and Share says so", async ({ page }) => {
  const game = await open(page, "2027-03-10T09:00");
  await game.button(say("dailyButton")).click();
  await expect(game.button("March 11, 2027")).toBeDisabled();
  await game.button("March 9, 2027").click();
  await expect(card(game)).toHaveText(like("aboutEarlierDaily"));
  await reachPar(game, "2027-03-09");
  expect((await sharedLines(game))[1]).toContain(say("wasLate"));
  await choose(game, say("calendar"));
  await expect(
    game.button(`March 9, 2027: ${say("starCount", { count: 3 })} · ${say("late")}`),
  ).toBeVisible();
  await expect(page.locator(".figures dd")).toHaveText(["0", "0"]);
});

test("it goes by the player's own calendar", async ({ browser, site }) => {
  const titles = [];
  for (const timezoneId of ["America/Lima", "Asia/Shanghai"]) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime("2027-03-01T23:30:00Z");
    const game = await new Player(page).open(`${site.origin}/?rules=single&size=5`);
    await game.button(say("dailyButton")).click();
    titles.push((await sideTitle(game).locator("b").textContent()) + (await game.state()).rules);
    await page.close();
  }
  expect(titles).toEqual([
    say("daily", { day: "Mondayclassic" }),
    say("daily", { day: "Tuesdayclassic" }),
  ]);
});

test("its text gives no move away, and a friend sees what there is to beat, and then both results", async ({
  page,
  browser,
  site,
}) => {
  const game = await open(page, "2027-03-01T09:00");
  await reachPar(game, "2027-03-01");
  await game.call("seek", 3);
  const lines = await sharedLines(game);
  expect(lines).toEqual([
    "2048 · Daily of Mar 1, 2027 ★★★",
    `${say("shareDaily", { goal: 256, moves: 51, par: 51 })} ${say("canYouBeat")}`,
    expect.stringMatching(`^${site.origin}/#daily=2027-03-01&beat=51&by=\\w{6}$`),
  ]);
  const friend = await open(await browser.newPage(), "2027-03-01T18:00", lines[2]);
  await expect(card(friend)).toHaveText(
    like(["friendsResult", { result: say("madeIn", { goal: 256, moves: 51 }) }]),
  );
  const { moveCount } = await friend.play();
  await expect(friend.page.locator(".side-by-side dd")).toHaveText([
    `${moveCount} moves`,
    say("moves", { count: 51 }),
  ]);
  await friend.page.close();
});

test("an iPhone's browser says how a friend's daily gets into the installed app", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await new Player(page).open("/#daily=2027-03-01&beat=68");
  await expect(page.locator(".saying")).toContainText(like("pasteInApp"));
});
