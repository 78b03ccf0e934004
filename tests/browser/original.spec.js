// The site stands where the original 2048 was.
import { say } from "../support/words.js";
import { restart, sideTitle } from "./support/site.js";
import { expect, test } from "./support/test.js";

const tile = (x, y, value) => ({ position: { x, y }, value });
const columns = [[tile(0, 0, 512), null, null, null], [tile(1, 0, 64), null, null, null], [], []];
const cells = columns.map((column) => Array.from({ length: 4 }, (_, y) => column[y] ?? null));
const gameState = JSON.stringify({ grid: { size: 4, cells }, score: 4400, over: false });
const save = { bestScore: "12345", gameState };

test("its best score and its board are offered, and taken with one tap", async ({ game, page }) => {
  await restart(game, save);
  await game.button(say("bringBack")).tap();
  await expect(sideTitle(game)).toContainText(say("position"));
  expect((await game.state()).board[0]).toEqual([512, 64, 0, 0]);
  await game.open("/");
  expect((await game.state()).bestScore).toBe(12345);
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("an offer that is closed is not made again, and changes nothing", async ({ game, page }) => {
  await restart(game, save);
  await expect(page.getByRole("alert")).toContainText(say("fromOriginal"));
  await game.button(say("close")).tap();
  await game.reload();
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("alert")).toBeEmpty();
  expect((await game.state()).bestScore).toBe(0);
  expect(await page.evaluate("localStorage.gameState")).toBe(gameState);
});

test("another app's values under those names bring no offer", async ({ game, page }) => {
  await restart(game, { bestScore: "high", gameState: '{"level": 3}' });
  await page.waitForFunction(() => localStorage["game-2048:offeredOriginal"]);
  await expect(page.getByRole("alert")).toBeEmpty();
});
