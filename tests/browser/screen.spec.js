import { chromium, phone } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { countWakeUps } from "./support/spies.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

test.use(phone);

const manyTiles = "2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 8192 16384 131072 0";

test("every screen shows the same game whole: a sharp square board, scores and buttons", async ({
  game,
  page,
}) => {
  await game.setUp(manyTiles);
  const before = await game.state();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [320, 568],
    [568, 320],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await game.expectDrawn();
    for (const part of await game
      .part(".board, dd, .message, .controls button:not([hidden])")
      .all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const board = await game.part(".board").boundingBox();
    expect(board.width).toBe(board.height);
    expect(board.width / Math.min(width, height, 540)).toBeGreaterThan(width < height ? 0.97 : 0.8);
    const canvas = await game.part("canvas").boundingBox();
    expect(await game.part("canvas").evaluate(({ width }) => width)).toBe(
      Math.round(canvas.width * 3),
    );
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
  expect(await game.state()).toEqual(before);
});

test("an idle game asks for no frames and sets no timers", async ({ page }) => {
  await page.addInitScript(countWakeUps);
  const game = await new Player(page).open("/");
  await game.play(3);
  await game.expectDrawn();
  await page.waitForTimeout(400);
  const before = await page.evaluate(() => wakeUps);
  expect(before).toBeGreaterThan(0);
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => wakeUps)).toBe(before);
});

test("without WebGL, SDL's software renderer fills the board", async ({ playwright, site }) => {
  const browser = await playwright.chromium.launch(chromium("--disable-3d-apis"));
  const game = await new Player(await browser.newPage(phone)).open(site.origin);
  expect(await game.backend()).toBe("software");
  await game.setUp(manyTiles);
  await game.swipe(80, 0);
  expect(await game.moves()).toBe(1);
  await game.expectDrawn();
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.expectDrawn();
  await browser.close();
});

test("a lost WebGL context is replaced, and a second one by software", async ({ game }) => {
  await game.setUp("0 / 0 64");
  for (const [backend, dx, dy] of [
    ["webgl", 80, 0],
    ["software", 0, 80],
  ]) {
    await game.loseContext();
    expect(await game.backend()).toBe(backend);
    await game.swipe(dx, dy);
    await game.expectDrawn();
  }
  expect(await game.moves()).toBe(2);
});

const failures = {
  "no WebAssembly": [
    ({ page }) => page.addInitScript("delete window.WebAssembly"),
    /needs WebAssembly/,
  ],
  "a wasm that answers 404": [
    ({ site }) =>
      Object.assign(site.pages, { ".wasm": (_, answer) => answer.writeHead(404).end() }),
    /could not be loaded: this site does not serve its .wasm/,
  ],
  "a wasm that answers HTML": [
    ({ site }) => Object.assign(site.pages, { ".wasm": "<h1>Sign in</h1>" }),
    /could not be loaded: this site does not serve its .wasm/,
  ],
};
for (const [name, [arrange, explanation]] of Object.entries(failures)) {
  test(`${name} gets a plain explanation`, async ({ page, site }) => {
    await arrange({ page, site });
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(explanation);
    await page.keyboard.press("ArrowLeft");
    await expect(new Player(page).call("move", "left")).rejects.toThrow();
  });
}
