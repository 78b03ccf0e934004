// The first minute, the end of a game, and the next day.
import { like, say } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { desktop } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { choose, closeMenu, sideTitle } from "./support/site.js";
import { expect, test } from "./support/test.js";

const offer = ({ page }) => page.getByRole("button", { name: like("coachMe") });
const card = ({ page }) => page.locator(".offers .card:has(.daily)");

async function playTo(game, score) {
  while ((await game.play(1)).score < score);
}

async function lose(game, seed = "lost") {
  await game.call("newGame", { seed });
  return game.play();
}

test("a first visit shows a merge and says how to play, until a few merges are made", async ({
  game,
  page,
}) => {
  await expect(game.part(".message")).toHaveText(say("howToPlay", { goal: 2048 }));
  await expect(page.locator(".merge")).toBeVisible();
  await playTo(game, 20);
  await game.call("newGame");
  await expect((await game.reload()).part(".message")).toBeEmpty();
  await expect(page.locator(".merge")).toBeHidden();
});

test("the picture of a merge moves, and comes to rest", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const ends = () =>
    game
      .part(".merge")
      .evaluate((it) =>
        it.getAnimations({ subtree: true }).map(({ effect }) => effect.getComputedTiming().endTime),
      );
  await expect.poll(ends).toEqual([19_200, 19_200]);
});

test("one tap turns the coach on, and its offer goes for good", async ({ game }) => {
  await offer(game).tap();
  await expect(game.part(".best dt")).toHaveText(say("withCoach"));
  await expect(offer(await game.reload())).toHaveCount(0);
});

test("a player who plays on past the coach's offer is not asked again", async ({ game }) => {
  await game.call("newGame", { seed: "lost" });
  await playTo(game, 200);
  await game.call("newGame");
  await expect(offer(await game.reload())).toHaveCount(0);
});

test("a swipe that starts on the offer is a move, and no tap", async ({ game }) => {
  await game.setUp("0 / 0 2");
  await game.swipe(-80, 0, { from: await game.center(".offers button"), steps: 4 });
  expect([await game.moves(), await game.element.getAttribute("coached")]).toEqual([1, null]);
});

test("the menu says how to play, and how a game is lost", async ({ game, page }) => {
  await choose(game, say("instructions"));
  await expect(page.getByRole("dialog")).toHaveText(like("howToPlay", "howToLose"));
});

test("the second short flick brings the offer of shorter swipes, which then move", async ({
  game,
  page,
}) => {
  await game.setUp("0 / 0 2");
  await game.swipe(12, 0);
  await expect(page.getByRole("alert")).toBeEmpty();
  await game.swipe(35, 0);
  await game.button(say("allowShortSwipes")).tap();
  await game.swipe(12, 0);
  await expect.poll(game.moves).toBe(1);
});

test("a loss is plain on the board, and Play again comes first", async ({ game }) => {
  await lose(game);
  await expect(game.part(".end")).toHaveText(say("noMoveLeft"), { useInnerText: true });
  await expect(game.part(".end")).toBeVisible();
  await expect(game.part("canvas")).toHaveCSS("opacity", "0.65");
  await expect(game.part(".next > :first-child.main")).toHaveText(say("playAgain"));
  await expect(game.part(".focus")).toHaveText(like("nextTime"));
  await game.call("undo");
  await expect(game.part(".end")).toBeHidden();
  await expect(game.part("canvas")).toHaveCSS("opacity", "1");
});

test("a puzzle that is solved is no loss", async ({ embed }) => {
  const game = await embed('<game-2048 goal="4" stop-at-goal></game-2048>');
  await game.setUp("2 2");
  await game.call("move", "left");
  await game.button(say("playAgain")).waitFor();
  await expect(game.part(".end")).toBeHidden();
});

test("each loss has a button for the coach, until that has been tried", async ({ game }) => {
  for (const seed of ["a", "b", "c"]) {
    await lose(game, seed);
    await expect(game.button(say("playWithCoach"))).toBeVisible();
  }
  await game.button(say("playWithCoach")).tap();
  await expect(game.element).toHaveAttribute("coached");
  await lose(game);
  await expect(game.part("[slot=next]")).toHaveText(say("review"));
});

test.describe(() => {
  test.use({ ...desktop, hasTouch: false });

  test("a laptop has the keys, the daily and the next rung beside the board", async ({
    game,
    page,
  }) => {
    await expect(page.locator(".keys")).toBeVisible();
    await expect(page.locator("button:not(.pad *)").filter({ visible: true })).toHaveCount(8);
    expect(await violationsIn(page)).toEqual([]);
    await lose(game);
    await expect(card(game)).toHaveText(like("todaysDaily", ["tileWithCoach", { tile: 2048 }]));
    await page.locator(".offers .daily").click();
    await expect(sideTitle(game)).toBeVisible();
    await expect(game.button(say("learn"))).toBeVisible();
  });
});

test.describe(() => {
  const [today, tomorrow] = ["2027-03-01T20:00", "2027-03-02T08:00"];
  test.beforeEach(({ page }) => page.clock.setFixedTime(today));

  test("the next day opens on a new board, with the daily, the streak and the next rung", async ({
    game,
    page,
  }) => {
    await game.button(say("dailyButton")).tap();
    await sideTitle(game).waitFor();
    await game.play();
    await game.button(say("myGame")).click();
    const { score } = await lose(game);
    await page.clock.setFixedTime(tomorrow);
    await game.reload();
    await expect(card(game)).toHaveText(like(["streakIs", { days: 1 }], "tileWithCoach"));
    expect(await game.state()).toMatchObject({ over: false, moveCount: 0 });
    expect(await violationsIn(page)).toEqual([]);
    await choose(game, say("recent"));
    await expect(page.locator("dialog .game").first()).toContainText(say("points", { score }));
    await closeMenu(game);
    await game.play(1);
    await expect(card(game)).toHaveCount(0);
  });

  test("a tab that was left on a finished daily opens the next day on my game, with the streak", async ({
    game,
    page,
  }) => {
    await game.button(say("dailyButton")).tap();
    await sideTitle(game).waitFor();
    await game.play();
    await page.clock.setFixedTime(tomorrow);
    await expect(card(await game.reload())).toHaveText(like(["streakIs", { days: 1 }]));
    expect((await game.state()).over).toBe(false);
  });

  test("an unfinished game is there the next day as it was left", async ({ game, page }) => {
    await game.call("newGame", { seed: "lost" });
    await game.play(60);
    await game.call("undo");
    const left = await game.state();
    await page.clock.setFixedTime(tomorrow);
    await expect(card(await game.reload())).toBeVisible();
    expect(await game.state()).toEqual(left);
  });

  test("a result stays on its own day, and goes when the open page is come back to on the next", async ({
    game,
    page,
  }) => {
    await lose(game);
    expect((await (await game.reload()).state()).over).toBe(true);
    await page.clock.setFixedTime(tomorrow);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(card(game)).toBeVisible();
    expect((await game.state()).moveCount).toBe(0);
  });

  test("an embed keeps its finished game the next day", async ({ embed, page }) => {
    const { record } = await lose(await embed('<game-2048 storage-key="mine"></game-2048>'));
    await page.clock.setFixedTime(tomorrow);
    expect((await (await new Player(page).reload()).state()).record).toBe(record);
  });
});
