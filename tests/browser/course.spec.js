import { puzzles } from "../../web/game/puzzles.ts";
import { like, say } from "../support/words.js";
import { exportBackup, importBackup, restart, sideTitle } from "./support/site.js";
import { expect, test } from "./support/test.js";

const prompt = ({ page }) => page.locator(".saying");

async function openCourse(game) {
  await game.button(say("learn")).press("Enter");
  await game.page.getByRole("button", { name: like("^", "course") }).press("Enter");
}

test("a puzzle is solved by swipes, and progress survives a reload and a backup", async ({
  game,
  page,
}) => {
  await openCourse(game);
  await game.button(say("start")).tap();
  await expect(prompt(game)).toHaveText(like("^", "firstMerge"));
  await expect(game.part(".message")).toHaveText(
    `${say("aim", { goal: 4 })} ${say("movesLeft", { moves: 1 })}`,
  );
  await game.swipe(-80, 0);
  await expect(prompt(game)).toHaveText(say("won", { goal: 4 }));
  await game.button(say("next")).tap();
  await expect(sideTitle(game)).toContainText(say("puzzle", { number: 2 }));
  await expect(prompt(await game.reload())).toHaveText(like("twoPairs"));
  await game.button(say("myGame")).click();
  const backup = await exportBackup(game);
  await importBackup(await restart(game), backup);
  await openCourse(game);
  await expect(
    page.getByText(say("solvedSoFar", { solved: 1, count: puzzles.length })),
  ).toBeVisible();
  await expect(game.button(say("solvedPuzzle", { number: 1 }))).toBeVisible();
});

test("by keyboard, a failed try says what went wrong, and Enter starts it again", async ({
  game,
  page,
}) => {
  await openCourse(game);
  await game.button(say("puzzle", { number: 7 })).press("Enter");
  await expect(game.part(".voice")).toHaveText(
    like("notRight", ["aim", { goal: 128 }], ["movesLeft", { moves: 4 }]),
  );
  await page.keyboard.press("ArrowUp");
  await expect(prompt(game)).toHaveText(say("solvedWithout", { direction: say("up") }));
  await page.keyboard.press("Enter");
  await expect(prompt(game)).toHaveText(like("notRight"));
  await page.keyboard.press("ArrowUp");
  await game.button(say("allPuzzles")).press("Enter");
  await game.button(say("puzzle", { number: 5 })).press("Enter");
  await expect(sideTitle(game)).toContainText(say("puzzle", { number: 5 }));
  await page.keyboard.press("ArrowLeft");
  const failure = [
    say("wentWrong", { number: 1 }),
    say("tooFar", { played: say("left"), goal: 256, needed: 3, left: 2 }),
    say("pairsUp", { direction: say("down"), tile: 64 }),
  ].join(" ");
  await expect(prompt(game)).toHaveText(failure);
  await expect(game.part(".voice")).toHaveText(failure);
  await page.keyboard.press("Enter");
  await expect.poll(game.moves).toBe(0);
  await game.button(say("hint")).press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    like("^", "down", ["certain", { goal: 256, moves: 3 }], "$"),
  );
});

test("a last move that misses the goal is not put down to luck", async ({ game }) => {
  await openCourse(game);
  await game.button(say("start")).press("Enter");
  await prompt(game).waitFor();
  await game.call("move", "up");
  await expect(prompt(game)).toHaveText(like(["doesNotMake", { played: say("up"), goal: 4 }]));
});

test("the end of a chapter is marked, and the end of the course leads to a stage", async ({
  game,
  page,
}) => {
  const others = puzzles
    .map(({ seed }) => seed)
    .filter((seed) => !/firstMerge|safeWays/.test(seed));
  await restart(game, { "game-2048:course": JSON.stringify(others) });
  await openCourse(game);
  await game.button(say("goOn")).press("Enter");
  await expect(sideTitle(game)).toContainText(say("puzzle", { number: 1 }));
  await game.call("move", "left");
  await expect(prompt(game)).toHaveText(
    `${say("won", { goal: 4 })} ${say("chapterOver", { chapter: say("mergingChapter"), next: say("towardRule") })}`,
  );
  await game.button(say("next")).press("Enter");
  await expect(sideTitle(game)).toContainText(say("puzzle", { number: 5 }));
  for (const way of ["down", "left", "left"]) await game.call("move", way);
  await expect(prompt(game)).toHaveText(like("courseOver"));
  await game.button(say("allPuzzles")).press("Enter");
  await expect(page.locator(".chapter small")).toHaveCount(7);
  await page.locator("dialog .main").press("Enter");
  await expect(sideTitle(game)).toHaveText(
    `${say("stageTitle", { from: 128, goal: 256 })} ${say("stage")}`,
  );
});
