import { isFullSweep, sweep } from "../support/sweep.js";
import { like, say, sayInChinese } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { choose, closeMenu, fixture, restart, unfoldReview } from "./support/site.js";
import { smallTexts } from "./support/spies.js";
import { expect, inMakeTest, test } from "./support/test.js";

const themes = ["light", "dark", "contrast"];

async function expectAccessible({ page }) {
  expect(await violationsIn(page)).toEqual([]);
  const targets = page.locator("button, select, input, textarea");
  expect(await targets.count()).toBeGreaterThan(10);
  const faults = await targets.evaluateAll((all) =>
    all
      .filter((target) => {
        const { width, height, left, right } = target.getBoundingClientRect();
        const fits = (left >= 0 && right <= innerWidth) || target.closest(".palette"); // It scrolls.
        const unseen = width === 0 || target.closest(".game:not(.with-pad) .pad");
        const noDoubleTapZoom = /manipulation|pinch-zoom/.test(
          getComputedStyle(target).touchAction,
        );
        const noFocusZoom =
          target.matches("button, [type=range], [role=switch]") ||
          Number.parseFloat(getComputedStyle(target).fontSize) >= 16;
        return (
          !unseen && !(Math.min(width, height) > 43.95 && fits && noDoubleTapZoom && noFocusZoom)
        );
      })
      .map((target) => target.outerHTML),
  );
  expect(faults).toEqual([]);
  expect(await page.evaluate(smallTexts)).toEqual([]);
}

// Outside a full sweep, three walks share the views between them, and so take in each theme and language.
const walks = themes
  .flatMap((theme) =>
    Object.entries({ en: say, zh: sayInChinese }).map((language) => [theme, ...language]),
  )
  .filter((_, index) => isFullSweep || [0, 3, 4].includes(index));

for (const [walk, [theme, language, t]] of walks.entries()) {
  test(`every view passes axe and has 44 px targets: ${theme}, ${language}`, {
    tag: [sweep.tag, ...(walk === 0 ? [inMakeTest.tag] : [])],
  }, async ({ game, page }) => {
    let views = 0;
    const check = () => (isFullSweep || views++ % walks.length === walk) && expectAccessible(game);
    await page.setViewportSize({ width: 320, height: 568 });
    const settings = JSON.stringify({
      theme,
      language,
      pad: theme === "dark",
      clock: theme === "dark",
    });
    await restart(game, {
      ...JSON.parse(fixture("format-1/save.json")),
      "game-2048:settings": settings,
    });
    await check();
    for (const view of [
      undefined,
      "tools",
      "instructions",
      "calendar",
      "recent",
      "statistics",
      "settings",
      "backup",
      "setUp",
      "openGame",
      "review",
    ]) {
      await choose(game, ...(view ? [t(view)] : []));
      await expect(page.locator("h2")).toHaveText(t(view ?? "menu"));
      await expect(page.locator("progress")).toHaveCount(0);
      await check();
      if (view === "review") {
        await unfoldReview(game);
        await check();
        await game.button(t("explore")).click();
        await page.locator(".explorer").waitFor();
        await check();
      }
      await closeMenu(game);
    }
    await game.part(".chip").click();
    await expect(page.locator("h2")).toHaveText(t("kinds"));
    await check();
    await closeMenu(game);
    await game.button(t("hint")).click();
    await expect(page.locator(".compass .best")).toBeVisible();
    await check();
    await choose(game, t("autoplay"));
    await check();
    await game.button(t("stop")).click();
    await game.play();
    await expect(game.part(".next")).toHaveCSS("opacity", "1");
    await check();
    await game.call("newGame");
    await game.button(t("dailyButton")).click();
    await page.locator(".prompt").waitFor();
    await check();
    await game.play();
    await page.locator(".week").waitFor();
    await check();
    await choose(game, t("learn"));
    await page.locator(".road").waitFor();
    await check();
    await page
      .locator("button.offer")
      .filter({ hasText: t("course") })
      .press("Enter");
    await page.locator(".chapter").first().waitFor();
    await check();
    await game.button(t("start")).click();
    await page.getByText(t("firstMerge")).first().waitFor();
    await check();
    await game.call("move", "left");
    await game.button(t("next")).waitFor();
    await check();
    await choose(game, t("setUp"));
    await page.getByRole("textbox").fill("2 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    await game.button(t("followPosition")).click();
    await expect(page.locator(".compass")).toBeAttached();
    await game.call("move", "down");
    await expect(page.locator(".picker")).toBeVisible();
    await check();
    await page.keyboard.press("Escape");
    await page.goto("/#1.cut");
    await expect(page.getByRole("alert")).not.toBeEmpty();
    await check();
    await choose(game, t("watch"));
    await expect(page.getByRole("slider")).toBeVisible();
    await check();
  });
}

test(
  "a screen reader reads the board cell by cell, and hears each move once",
  inMakeTest,
  async ({ game, page }) => {
    await game.setUp("2 2 4 4 / 0 0 0 8");
    const grid = page.getByRole("grid", { name: say("board") });
    await expect(grid.getByRole("row").nth(1).getByRole("gridcell")).toHaveText([
      "empty",
      "empty",
      "empty",
      "8",
    ]);
    await game.part(".voice").evaluate((voice) => {
      window.spoken = [];
      new MutationObserver(() => spoken.push(voice.textContent)).observe(voice, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    });
    await game.button(say("left")).dispatchEvent("click"); // as a screen reader on a phone does
    const { board } = await game.state();
    const cell = board.flat().findIndex((tile, at) => tile && ![0, 1, 4].includes(at));
    expect(await page.evaluate(() => spoken)).toEqual([
      `Left. Merged to 4, 8. New ${board.flat()[cell]} in row ${(cell >> 2) + 1}, column ${(cell % 4) + 1}. Score 12.`,
    ]);
  },
);

test("all of it works by keyboard alone", inMakeTest, async ({ game, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const before = await game.play(8);
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(page.locator("h2")).toBeFocused();
  await press("ArrowLeft", "ArrowUp", "a");
  expect(await game.state()).toEqual(before);
  await closeMenu(game);
  await expect(game.button(say("menu"))).toBeFocused();
  await press("Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  for (const name of [
    like("coachMe"),
    say("undo"),
    say("hint"),
    say("dailyButton"),
    say("learn"),
  ]) {
    await press("Tab");
    await expect(game.button(name)).toBeFocused();
  }

  await game.button(say("menu")).press("Enter");
  await game.button(say("tools")).press("Enter");
  await game.button(say("watch")).press("Enter");
  await page.getByRole("slider").press("ArrowRight");
  await expect.poll(game.state).toMatchObject({ moveIndex: 1, moveCount: 8 });
  await game.button(say("playFromHere")).press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await game.button(say("toSideGame")).press("Enter");
  await game.button(say("myGame")).press("Enter");
  await expect.poll(game.state).toEqual(before);
  await expect(page.getByRole("grid")).toBeFocused();
});

test("zoom is allowed, and the game keeps out of the notch", async ({ game, page, context }) => {
  const viewport = await page.locator("[name=viewport]").getAttribute("content");
  expect(viewport).not.toMatch(/maximum-scale|user-scalable/);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await expect
    .poll(() => game.element.boundingBox())
    .toMatchObject({ y: 47, height: 844 - 47 - 34 });
});
