import {
  choose,
  closeMenu,
  exportBackup,
  importBackup,
  restart,
  sideTitle,
  unfoldReview,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const prompt = ({ page }) => page.locator(".saying");

test("a puzzle is solved by swipes, and progress survives a reload and a backup", async ({
  game,
  page,
}) => {
  await game.button("Learn").tap();
  await game.button("Start").tap();
  await expect(prompt(game)).toHaveText(/^Swipe left/);
  await expect(game.part(".message")).toHaveText("Make 4. 1 move left.");
  await game.swipe(-80, 0);
  await expect(prompt(game)).toHaveText("You made 4!");
  await game.button("Next").tap();
  await expect(sideTitle(game)).toContainText("Puzzle 2");
  await expect(prompt(await game.reload())).toHaveText(/every pair/);
  await game.button("Back to my game").click();
  const backup = await exportBackup(game);
  await importBackup(await restart(game), backup);
  await game.button("Learn").click();
  await expect(page.getByText("You have solved 1 of 20.")).toBeVisible();
  await expect(game.button("Puzzle 1, solved")).toBeVisible();
});

test("by keyboard, a failed try says what went wrong, and Enter starts it again", async ({
  game,
  page,
}) => {
  await game.button("Learn").press("Enter");
  await game.button("Puzzle 7").press("Enter");
  await expect(game.part(".voice")).toHaveText(/Use only Left and Down. Make 128. 4 moves left/);
  await page.keyboard.press("ArrowRight");
  const failure = "Move 1 went wrong. Right pulls the 64 from its corner.";
  await expect(prompt(game)).toHaveText(failure);
  await expect(game.part(".voice")).toHaveText(failure);
  await page.keyboard.press("Enter");
  await expect.poll(game.moves).toBe(0);
  await game.button("Hint").press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/^Left.* 128 is certain within 4 moves.$/);
});

test("a review's habit leads to its chapter and back, and shows in Statistics", async ({
  game,
  page,
}) => {
  await game.call("newGame", { seed: "habits" });
  await game.play();
  await expect(game.part(".highlight")).toHaveText(/^Your first \d+!$/);
  await game.button("Review").click();
  await unfoldReview(game);
  await game.button("Practise: The chain").first().click();
  await expect(sideTitle(game)).toContainText("Puzzle 13");
  await game.button("Back to the review").click();
  await expect(page.locator("h2")).toHaveText("Review");
  await closeMenu(game);
  await choose(game, "Statistics");
  await expect(page.locator("svg.scores rect")).toHaveCount(1);
  await expect(page.getByText(/times in 100 moves/).first()).toBeVisible();
});
