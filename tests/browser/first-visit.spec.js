// The first screen, the end of a game, and what a newcomer stumbles over.

import { like, likeInChinese, say } from "../support/words.js";
import { Player } from "./support/player.js";
import { choose, closeMenu, restart } from "./support/site.js";
import { smallTexts } from "./support/spies.js";
import { expect, test } from "./support/test.js";

const nearlyOver = "8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256";
const settings = (chosen) => ({ "game-2048:settings": JSON.stringify(chosen) });

test("when only one move is left a blocked swipe says so, and that is no hint", async ({
  game,
  page,
}) => {
  await game.setUp("2 4 8 16 / 32 64 128 256 / 2 4 8 16");
  await game.swipe(-80, 0);
  await expect(page.getByRole("alert")).toHaveText(say("onlyWay", { direction: say("down") }));
  expect((await game.state()).assisted).toBe(false);
});

test("on low screens the end has its buttons in one row, and no small text", async ({
  game,
  page,
}) => {
  await game.setUp(nearlyOver);
  await game.swipe(-80, 0);
  await expect(game.part(".facts")).toHaveText(say("result", { score: 16, moves: 1 }));
  await expect(game.part(".next")).toHaveCSS("opacity", "1");
  for (const size of ["568x320", "667x375", "1366x657", "1280x720", "375x553", "320x568"]) {
    const [width, height] = size.split("x").map(Number);
    await game.resize({ width, height });
    const names = [say("review"), say("playAgain"), say("shareResult")];
    const boxes = await Promise.all(names.map((name) => game.button(name).boundingBox()));
    expect(new Set(boxes.map((box) => `${box.y} ${box.height}`)).size, size).toBe(1);
    expect(Math.min(...boxes.slice(0, 2).map((box) => box.width)), size).toBeGreaterThan(55);
    expect(await page.evaluate(smallTexts), size).toEqual([]);
  }
});

test("without a connection the result stays, though it gets no remark", async ({ game, page }) => {
  await page.route(/menu-/, (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await game.play();
  await failed;
  await expect(game.button(say("playAgain"))).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a finger that taps the direction pad on into the end leaves the last board", async ({
  game,
}) => {
  await restart(game, settings({ pad: true }));
  await game.setUp(nearlyOver);
  const left = await game.center(".pad .left");
  await game.page.touchscreen.tap(...left);
  await expect(game.part(".next")).toHaveCSS("opacity", "1");
  expect(await game.center(".pad .left")).toEqual(left);
  await game.page.touchscreen.tap(...left);
  expect((await game.state()).over).toBe(true);
});

test("Enter plays again after the end, but not at once", async ({ game, page }) => {
  await game.setUp(nearlyOver);
  await game.element.evaluate(async (element) => {
    await element.move("left");
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  });
  await expect(game.part(".next")).toHaveCSS("opacity", "1");
  expect((await game.state()).over).toBe(true);
  await page.keyboard.press("Enter");
  await expect.poll(game.moves).toBe(0);
});

test("the screen stays on for autoplay, a replay and a followed game, and no longer", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate("locks")).toBe(count);
  await game.call("newGame", { boardSize: 5 });
  await game.play(30);
  await choose(game, say("autoplay"));
  await expectLocks(1);
  await game.button(say("stop")).click();
  await expectLocks(0);
  await choose(game, say("watch"));
  await game.button(say("play")).click();
  await expectLocks(1);
  await game.button(say("pause")).click();
  await expectLocks(0);
  await choose(game, say("setUp"));
  await game.button(say("followPosition")).click();
  await expectLocks(1);
  await page.keyboard.press("Escape");
  await expectLocks(0);
});

test("a touch at either edge of the screen is kept from the browser's Back and Forward", async ({
  game,
}) => {
  const cancelled = await game.part(".area").evaluate((target) =>
    [5, 195, 385].map((clientX) => {
      const touches = [new Touch({ identifier: 1, target, clientX, clientY: 400 })];
      const options = { touches, changedTouches: touches, cancelable: true };
      return !target.dispatchEvent(new TouchEvent("touchstart", options));
    }),
  );
  expect(cancelled).toEqual([true, false, true]);
});

test("on small screens the rising points and the editor's buttons stay in view", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const [width, height] of [
    [320, 568],
    [1366, 657],
  ]) {
    await page.setViewportSize({ width, height });
    await game.setUp("2 2");
    await game.call("move", "left");
    const top = await game.part(".points").evaluate((points) => {
      for (const rise of points.getAnimations()) rise.currentTime = 599;
      return points.getBoundingClientRect().top;
    });
    expect(top).toBeGreaterThanOrEqual(0);
    await choose(game, say("setUp"));
    for (const button of await page.locator(".starters button").all())
      await expect(button).toBeInViewport({ ratio: 1 });
    await closeMenu(game);
  }
});

test("Settings says why there is no animation, while the system asks for none", async ({
  game,
  page,
}) => {
  await choose(game, say("settings"));
  await expect(page.getByText(like("reducedMotion"))).toBeVisible();
});

test("a bad part of the address is named, in the page's language", async ({ page }) => {
  for (const [query, cause] of [
    ["theme=pink", /theme=pink.*auto, light, dark/],
    [
      "goal=100&lang=zh",
      likeInChinese(["badParameter", { given: "goal=100", wanted: "4, 8, 16 … 67108864" }]),
    ],
    [
      "board=2+3+4/0+0+0/0+0+0&lang=zh",
      likeInChinese("^", ["badPosition", { reason: "" }], /(?<![a-z].*)3[^a-z]*$/),
    ],
  ]) {
    await new Player(page).open(`/?${query}`);
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
});

test("sound is off, comes with its setting, rises with the tile, and is remembered", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    window.tones = [];
    OscillatorNode.prototype.start = function () {
      tones.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => tones.length });
  });
  const merge = async (tile) => {
    await game.setUp(`${tile} ${tile}`);
    await game.swipe(-80, 0);
    return page.evaluate(() => tones.at(-1));
  };
  expect(await merge(2)).toBe(undefined);
  await choose(game, say("settings"));
  await page.getByLabel(say("sound")).check();
  await closeMenu(game);
  await expect.poll(() => merge(2)).toBeDefined();
  const pitches = [await merge(2), await merge(4), await merge(64)];
  expect(pitches[0] < pitches[1] && pitches[1] < pitches[2]).toBe(true);
  await expect((await game.reload()).element).toHaveAttribute("sound");
});
