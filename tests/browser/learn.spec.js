// Learn, the player's mistakes and the stages.

import { earningsIn } from "../../web/store/memos.ts";
import { native } from "../support/native.js";
import { movesOf } from "../support/records.js";
import { either, like, likeInChinese, say, sayInChinese } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { Player } from "./support/player.js";
import {
  choose,
  closeMenu,
  eraseEverything,
  exportBackup,
  giveUp,
  importBackup,
  openStage,
  restart,
  sideTitle,
  stall,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const swipes = { up: [0, -80], right: [80, 0], down: [0, 80], left: [-80, 0] };
const keyOf = (way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
const prompt = ({ page }) => page.locator(".saying");
const kept = async (game) =>
  earningsIn((await storageOf(game)).memos.map(([, memo]) => memo)).mistakes;
const fix = ({ page }) =>
  page.getByRole("button", { name: either(like("^", "fix", "$"), likeInChinese("^", "fix", "$")) });

const waitingMistakes = ({ page }) =>
  page.getByRole("button", { name: like("^", "mistakes", "questionsWait") });

async function onBoard(game) {
  await expect(game.page.locator(".bar .main")).toHaveCount(0);
  const { board } = await game.state();
  return (await kept(game)).find(({ cells }) => `${cells}` === `${board}`);
}

async function lose(game) {
  await game.call("newGame", { seed: "lesson" });
  await game.play();
  await fix(game).waitFor();
}

async function expectAccessible({ page }) {
  expect(await violationsIn(page)).toEqual([]);
}

test("a result leads to its mistakes, each verdict has its reason, and a missed one is back tomorrow", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  const game = await new Player(page).open("/");
  await lose(game);
  await fix(game).tap();
  await expect(sideTitle(game)).toHaveText(like("mistakes", ["stepOf", { step: 1 }]));
  await expect(prompt(game)).not.toHaveText(either(...Object.keys(swipes).map((way) => like(way))));
  await expect(page.locator(".compass .chain")).toBeAttached();
  await expect(page.locator(".compass span")).toHaveCount(0);
  const missed = await onBoard(game);
  await game.swipe(...swipes[missed.played]);
  await expect(page.locator(".saying.wrong")).toHaveText(
    like(
      "^",
      ["notThat", { played: say(missed.played) }],
      `${missed.rule}Rule`,
      missed.played,
      / .+\./,
    ),
  );
  await expect(page.locator(".compass .best")).toHaveCount(0);
  await expectAccessible(game);
  await expect(prompt(await game.reload())).toHaveText(/^Not/);
  await game.button(say("showMe")).tap();
  await expect(page.locator(`.compass .best.${missed.best}`)).toBeVisible();
  await expect(prompt(game)).toHaveText(like("^", ["answerIs", { best: say(missed.best) }]));
  await game.swipe(...swipes[missed.best]);
  await game.button(say("next")).press("Enter");

  const count = Number((await sideTitle(game).textContent()).trim().at(-1));
  for (let step = 2; step <= count; step++) {
    const { best, rule } = await onBoard(game);
    await game.swipe(...swipes[best]);
    await expect(page.locator(".saying.right")).toHaveText(
      like("^", "isRight", `${rule}Rule`, / .+\./),
    );
    await game.button(say("next")).press("Enter");
  }
  await expect(prompt(game)).toHaveText(
    `${say("roundOver", { found: count - 1, count: count })} ${say("comesBack", { count: 1 })}`,
  );
  await game.button(say("done")).press("Enter");
  await expect(game.button(say("playWithCoach"))).toBeEnabled();
  await expect(fix(game)).toHaveCount(0);

  await page.clock.setFixedTime("2027-03-02T12:00");
  await game.button(say("learn")).click();
  await expect(
    page.getByRole("img", { name: `128: ${say("madeAlone", { date: "Mar 1" })}` }),
  ).toBeVisible();
  await expectAccessible(game);
  await waitingMistakes(game).press("Enter");
  await expect(sideTitle(game)).toHaveText(like(["stepOf", { step: 1, count: 1 }]));
  const tiles = (await game.state()).board.flat();
  expect([tiles.toSorted(), `${tiles}` === `${missed.cells}`]).toEqual([
    missed.cells.toSorted(),
    false,
  ]);
});

test("a round works by keyboard and screen reader, in Chinese too", async ({ game, page }) => {
  await lose(await restart(game, { "game-2048:settings": '{"language":"zh"}' }));
  await fix(game).press("Enter");
  await expect(game.part(".voice")).toHaveText(likeInChinese("^", "question"));
  await page.keyboard.press(keyOf((await onBoard(game)).best));
  await expect(game.part(".voice")).toHaveText(likeInChinese("isRight", /.+。/));
  await page.keyboard.press("Enter");
  await expect(sideTitle(game)).toContainText(likeInChinese(["stepOf", { step: 2 }]));
  const { played, best } = await onBoard(game);
  await page.keyboard.press(keyOf(played));
  await expect(game.part(".voice")).toHaveText(likeInChinese("^", "notThat"));
  await page.keyboard.press(keyOf(best));
  await expect(game.button(sayInChinese("next"))).toBeFocused();
});

test("mistakes are in the backup, and are erased with the rest", async ({ game, page }) => {
  await lose(game);
  const [mistakes, backup] = [await kept(game), await exportBackup(game)];
  await eraseEverything(game);
  await expect(page.getByRole("alert")).toHaveText(say("erased"));
  expect(await kept(game)).toEqual([]);
  await importBackup(game, backup);
  expect(await kept(game)).toEqual(mistakes);
});

test("with localStorage full, an import brings the mistakes and the settings, and later ones are kept", async ({
  game,
  page,
}) => {
  await lose(await restart(game, { "game-2048:settings": '{"theme":"dark"}' }));
  const [mistakes, backup] = [await kept(game), await exportBackup(game)];
  await restart(game);
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(length);
      } catch {}
    }
  });
  await importBackup(game, backup);
  await expect((await game.reload()).part(".game")).toHaveAttribute("data-theme", "dark");
  expect(await kept(game)).toEqual(mistakes);
  await game.call("newGame", { seed: "another lesson" });
  await game.play();
  await expect.poll(async () => (await kept(game)).length).toBeGreaterThan(mistakes.length);
});

for (const leaving of ["game.newGame()", "location.reload()"]) {
  test(`a game's mistakes reach Learn, though its end is followed at once by ${leaving}`, async ({
    game,
    page,
  }) => {
    await game.call("newGame", { seed: "lesson" });
    await page.evaluate(`{
      const game = document.querySelector("game-2048");
      game.addEventListener("game-over", () => setTimeout(() => ${leaving}));
    }`);
    const reloading = leaving.includes("reload") && page.waitForEvent("load");
    await game.play().catch(() => {});
    await reloading;
    await expect.poll(async () => (await kept(game)).length).toBeGreaterThan(1);
    await game.button(say("learn")).tap();
    await expect(waitingMistakes(game)).toBeVisible();
  });
}

test("Learn shows a game's mistakes as soon as they are found, if it was opened before", async ({
  game,
  page,
}) => {
  const letCome = await stall(page, /network-/);
  await game.call("newGame", { seed: "lesson" });
  await game.play();
  await game.button(say("learn")).tap();
  await expect(page.getByRole("dialog")).toContainText(say("noMistakesYet"));
  letCome();
  await expect(waitingMistakes(game)).toBeVisible();
});

test("an erasure in another tab closes the review, and leaves nothing of it", async ({
  game,
  page,
  context,
}) => {
  await lose(game);
  await game.button(say("review")).click();
  await page.locator("dialog .main").waitFor();
  await eraseEverything(await new Player(await context.newPage()).open("/"));
  await expect(page.locator("dialog")).toHaveCount(0);
  expect((await storageOf(game)).memos).toEqual([]);
});

test("to play without the coach is offered for the next game, once this one has had it", async ({
  game,
  page,
}) => {
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await expect(game.part(".best dt")).toHaveText(say("withCoach"));
  for (const way of ["left", "right"]) await page.keyboard.press(keyOf(way));
  await game.button(say("learn")).tap();
  await expect(page.getByRole("button", { name: like("^", "playAlone") })).toContainText(
    like("aloneNextGame"),
  );
});

test("the message of a stage that was made with hints says so", async ({ game, page }) => {
  await openStage(game, 256);
  await expect(async () => {
    await game.element.evaluate(async (it) => {
      while (!it.state.over) await it.move((await it.hint({ timeMs: 1 })).direction);
    });
    if (!(await game.state()).won) await game.button(say("anotherBoard")).press("Enter");
    await expect(prompt(game)).toHaveText(/^256 in/, { timeout: 2000 });
  }).toPass();
  await choose(game, say("share"));
  await expect(page.getByRole("textbox")).toHaveValue(
    like(["shareStage", { goal: 256 }], "hadHelp"),
  );
});

test("a review's rule leads to the player's questions on it, and back", async ({ game, page }) => {
  await lose(game);
  const count = await fix(game).textContent();
  await game.button(say("review")).click();
  await expect(page.locator("dialog .main")).toHaveText(count);
  await page.locator(".opening .focus").press("Enter");
  await page.getByRole("button", { name: like("practiseRule") }).press("Enter");
  await giveUp(game);
  await game.button(say("toReview")).click();
  await expect(page.locator("dialog .main")).toHaveText(
    say("fix", { count: count.match(/\d/) - 1 }),
  );
});

test("Learn and Statistics show which rules are kept in games alone", async ({ game, page }) => {
  await lose(game);
  for (const screen of ["learn", "statistics"]) {
    await choose(game, say(screen));
    await expect(page.locator(".rules button").nth(1)).toHaveText(like("chainRule", "ruleNotKept"));
    await closeMenu(game);
  }
});

/** A game of the coach's own moves, which stops at that tile. */
async function makeByScript(game, seed, tile) {
  const [{ record }] = native(`play --seed ${seed} --moves ${(0.55 * tile) | 0} --effort 1`);
  await game.call("newGame", { seed });
  await game.element.evaluate(
    (element, moves) => Promise.all(moves.map((way) => element.move(way))),
    await movesOf(record),
  );
}

test("the next rung is 2048 with the coach, and once that is made alone it is 4096 and then 8192", async ({
  game,
  page,
}) => {
  const expectRung = async (key, tile) => {
    await game.button(say("learn")).press("Enter");
    await expect(page.locator(".next-step b").last()).toHaveText(say(key, { tile }));
  };
  await expectRung("tileWithCoach", 2048);
  for (const tile of [2048, 4096]) {
    await closeMenu(game);
    await makeByScript(game, "won", tile);
    await expectRung("tileAlone", 2 * tile);
  }
  await expect(page.getByText(say("stageTitle", { from: 128, goal: 256 }))).toHaveCount(0);
});

test("one who keeps every rule with the coach is told to play alone", async ({ game, page }) => {
  await game.call("newGame", { seed: "lesson" });
  const { moveCount: moves } = await game.play();
  const backup = JSON.parse(await exportBackup(game));
  const coaching = { topBefore: 0, moves, held: 0, warnings: [] };
  const games = backup.games.map((it) => ({ ...it, coaching, slips: { moves, chain: 0 } }));
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await importBackup(game, JSON.stringify({ ...backup, games, current: {} }));
  await game.button(say("learn")).press("Enter");
  await expect(page.locator(".next-step")).toHaveText(
    like(["tileAlone", { tile: 2048 }], "keepsAll"),
  );
  await game.button(say("play")).press("Enter");
  await expect(game.element).not.toHaveAttribute("coached");
});

test("a script's hint brings up a question's answer", async ({ game }) => {
  await lose(game);
  await fix(game).tap();
  await game.button(say("showMe")).waitFor();
  await game.call("hint");
  await expect(prompt(game)).toHaveText(like("^", "answerIs"));
});

test("a swipe that the coach holds back becomes a question", async ({ game, page }) => {
  await restart(game, { "game-2048:settings": '{"coached":true}' });
  await game.setUp("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0");
  await game.call("hint");
  await expect(async () => {
    await game.call("seek", 0);
    await page.keyboard.press("ArrowUp");
    await expect(game.button(say("showMe"))).toBeVisible({ timeout: 300 });
  }).toPass();
  await expect.poll(() => kept(game)).toMatchObject([{ played: "up", best: "down" }]);
});

test("a screen reader hears which tile a stage is for", async ({ game, page }) => {
  await game.button(say("learn")).tap();
  await game.button(say("allStages")).tap();
  await page
    .getByRole("button", { name: like("^", ["stageTitle", { from: 256, goal: 512 }]) })
    .tap();
  await expect(game.part(".voice")).toHaveText(`${say("aboutStage")} ${say("aim", { goal: 512 })}`);
});

test("a failed stage can be reviewed, and Learn says how often it is made", async ({
  game,
  page,
}) => {
  await openStage(game, 4096);
  await game.call("move", "up");
  await game.call("move", "right");
  const { won } = await game.play();
  await expect(prompt(game)).toHaveText(won ? /^4096 in/ : say("missed", { goal: 4096 }));
  await game.button(say("review")).click();
  await page.locator(".opening").waitFor();
  await closeMenu(game);
  await choose(game, say("learn"), say("allStages"));
  await expect(page.getByText(won ? say("madeLast") : say("missedLast"))).toBeVisible();
});

test("neither Learn nor the tables are fetched before they are used", async ({ game, site }) => {
  await game.play(5);
  expect(site.requests.join()).not.toMatch(/menu|tables|streak|coach/);
  await game.button(say("dailyButton")).tap();
  await expect(sideTitle(game)).toBeVisible();
  expect(site.requests.join()).toMatch(/tables/);
  expect(site.requests.join()).not.toMatch(/coach|network/);
});
