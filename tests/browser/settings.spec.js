import { readFileSync } from "node:fs";
import { say, sayInChinese } from "../support/words.js";
import { Player } from "./support/player.js";
import { choose, closeMenu } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

/** How many frames a move is drawn in, on a clock that the test drives. */
async function framesOfAMove(game) {
  await game.setUp("0 2");
  await game.expectDrawn();
  await game.page.waitForTimeout(300);
  return game.element.evaluate(async (element) => {
    const original = requestAnimationFrame;
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    await element.move("left");
    let frames = 0;
    for (const start = performance.now(); waiting.length > 0; )
      waiting.shift()(start + 16 * frames++);
    window.requestAnimationFrame = original;
    return frames;
  });
}

test("settings name the version", async ({ game, page }) => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  await choose(game, say("settings"));
  await expect(page.getByText(say("version", { version: version }))).toBeVisible();
});

test("settings take effect, and are remembered", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  await (await game.reload()).setUp("0 / 0 2");
  await game.swipe(60, 0);
  expect([await game.moves(), await page.evaluate(() => buzzes)]).toEqual([1, 0]);
  const normalFrames = await framesOfAMove(game);

  await choose(game, say("settings"));
  await page.getByLabel(say("swipeDistance")).selectOption("100 px");
  await page.getByLabel(say("animation")).selectOption(say("slow"));
  for (const name of [say("pad"), say("noUndo"), say("vibration")])
    await page.getByLabel(name).check();
  await closeMenu(game);

  await (await game.reload()).setUp("0 / 0 2");
  await game.swipe(100, 0);
  expect(await game.moves()).toBe(0);
  await game.swipe(101, 0);
  await game.button(say("down")).tap();
  await page.keyboard.press("Control+z");
  expect([await game.moves(), await page.evaluate(() => buzzes)]).toEqual([2, 2]);
  await expect(game.button(say("undo"))).toBeHidden();
  expect(await framesOfAMove(game)).toBeGreaterThan(1.8 * normalFrames);
});

test("with reduced motion a move is drawn in one frame", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await framesOfAMove(game)).toBe(1);
});

test("the theme is right from the first paint, before the game's script", async ({
  page,
  site,
}) => {
  const background = () =>
    page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
  site.pages["/"] = readFileSync("dist/index.html", "utf8").replace('type="module"', 'type="none"');
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/");
  expect(await background()).toBe("rgb(23, 21, 31)");
  await page.evaluate(() => localStorage.setItem("game-2048:settings", '{"theme":"light"}'));
  await page.reload();
  expect(await background()).toBe("rgb(251, 248, 242)");
});

test("the canvas follows the system's theme as it changes", async ({ game, page }) => {
  await game.setUp("2");
  const emptyCell = async () => (await game.colors())[1];
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(emptyCell).toBe("2e2a3d");
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(emptyCell).toBe("2b2b2b");
  // Forced colours in their light scheme: 22% of black text on a white canvas.
  await page.emulateMedia({ colorScheme: "light", contrast: null, forcedColors: "active" });
  await expect.poll(emptyCell).toBe("c7c7c7");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until the player chooses English", async ({ page }) => {
    const game = await new Player(page).open("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans-CN");
    await expect(game.button(sayInChinese("newGame"))).toBeVisible();
    await choose(game, sayInChinese("settings"));
    await page.getByLabel(sayInChinese("language")).focus();
    await page.getByLabel(sayInChinese("language")).selectOption("English");
    await expect(page.getByLabel(say("language"))).toBeFocused();
    await expect((await game.reload()).button(say("newGame"))).toBeVisible();
  });
});

test("a side game's title and a sheet follow a setting that another tab changes", async ({
  game,
  page,
  context,
}) => {
  await game.play(3);
  await choose(game, say("watch"));
  await choose(game, say("settings"));
  const other = await new Player(await context.newPage()).open("/");
  await choose(other, say("settings"));
  await other.page.getByLabel(say("theme")).selectOption(say("dark"));
  await other.page.getByLabel(say("language")).selectOption("简体中文");
  await expect(page.getByLabel(sayInChinese("theme"))).toHaveValue(sayInChinese("dark"));
  await closeMenu(game);
  for (const name of [sayInChinese("myGame"), sayInChinese("sameSeed"), sayInChinese("play")])
    await expect(game.button(name)).toBeVisible();
});

test("the browser's bar follows a chosen theme, also after a reload", async ({ game, page }) => {
  const barColor = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("[name=theme-color]")].find(
          ({ media }) => matchMedia(media).matches,
        ).content,
    );
  await choose(game, say("settings"));
  await page.getByLabel(say("theme")).selectOption(say("dark"));
  expect(await barColor()).toBe("#17151f");
  await game.reload();
  expect(await barColor()).toBe("#17151f");
  await choose(game, say("settings"));
  await page.getByLabel(say("theme")).selectOption(say("auto"));
  expect(await barColor()).toBe("#fbf8f2");
});
