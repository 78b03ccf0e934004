import { readdirSync, readFileSync } from "node:fs";
import { like } from "../support/words.js";
import { phone } from "./support/browsers.js";
import { digits, palette, stripeOf } from "./support/picture.js";
import { Player } from "./support/player.js";
import { siteFolder } from "./support/server.js";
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
    await game.resize({ width, height });
    await game.expectDrawn();
    const parts = await game
      .part(".board, dd, .message, .top button, .controls button:not([hidden])")
      .all();
    expect(parts).toHaveLength(8);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    const board = await game.part(".board").boundingBox();
    expect(board.width).toBe(board.height);
    expect(board.width / Math.min(width, height, 540)).toBeGreaterThan(width < height ? 0.92 : 0.8);
    const canvas = await game.part("canvas").boundingBox();
    expect(await game.canvasSide()).toBe(Math.round(canvas.width * 3));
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

test("the board comes back when the browser restores an emptied canvas", async ({ game }) => {
  await game.setUp(manyTiles);
  await game.expectDrawn();
  await game.loseContext();
  await game.expectDrawn();
});

test("a move draws only the lines in which something changes", async ({ game, page }) => {
  await game.setUp("0 0 0 2 / 4 8 16 32 / 8 16 32 64 / 16 32 64 128");
  await game.expectDrawn();
  await page.evaluate(() => {
    window.depths = [];
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
      depths.push((y + height) / this.canvas.height);
      drawImage.call(this, image, x, y, width, height);
    };
  });
  await game.call("move", "left");
  await game.expectDrawn();
  const depths = await page.evaluate("depths");
  expect(depths).not.toEqual([]);
  expect(Math.max(...depths)).toBeLessThan(0.26);
});

test.describe("at pixel ratio 1", () => {
  test.use({ deviceScaleFactor: 1, isMobile: false, viewport: { width: 800, height: 800 } });

  const slide = (style) =>
    `<main style="width: 180px; transform-origin: 0 0; ${style}"><game-2048></game-2048></main>`;
  const expectSharp = async (game) => {
    const boardSide = async () => Math.round((await game.part(".board").boundingBox()).width);
    await expect.poll(async () => (await game.canvasSide()) - (await boardSide())).toBe(0);
  };

  test("in a box that is scaled up, the edges of a number are as sharp as ever", async ({
    embed,
  }) => {
    const game = await embed(slide("transform: scale(3)"));
    await game.setUp("4");
    await game.expectDrawn();
    await expectSharp(game);
    const [four] = await game.cells();
    // A blurred number would have wider slopes between its paper and its ink.
    const slopes = stripeOf(four).filter((color) => ![palette[4], digits].includes(color));
    expect(slopes.length).toBeLessThan(35);
  });

  test("the canvas follows a scale that changes, at once or by a transition", async ({
    embed,
    page,
  }) => {
    const game = await embed(slide(""));
    await game.expectDrawn();
    const restyle = (text) =>
      page.locator("main").evaluate(({ style }, more) => {
        style.cssText += more;
      }, text);
    const side = await game.canvasSide();
    await restyle("scale: 2");
    await expect.poll(game.canvasSide).toBeGreaterThan(1.9 * side);
    await expectSharp(game);
    await restyle("transition: scale 0.2s; scale: 3");
    await expect.poll(game.canvasSide).toBeGreaterThan(2.9 * side);
    await expectSharp(game);
  });
});

test("the canvas gets more pixels when the page is pinched", async ({ game, page, context }) => {
  await game.expectDrawn();
  const side = await game.canvasSide();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect.poll(game.canvasSide).toBe(2 * side);
});

test("the page fetches its wasm once, without a preload and before its main script", async ({
  page,
  site,
}) => {
  const whole = readFileSync(`${siteFolder}/index.html`, "utf8");
  expect(whole).not.toMatch(/<link rel="preload"/);
  const wasms = () => site.requests.filter((path) => path.endsWith(".wasm"));
  const cut = whole.indexOf('<script type="module"');
  site.pages["/"] = async (_, response) => {
    response.setHeader("content-type", "text/html").write(whole.slice(0, cut));
    await expect.poll(wasms).toHaveLength(1);
    response.end(whole.slice(cut));
  };
  await (await new Player(page).open("/")).expectDrawn();
  expect(wasms()).toHaveLength(1);
});

test("the start forces no layout before the wasm is asked for and compiled", async ({ page }) => {
  // With a late wasm all else comes first, however busy the machine is.
  await page.route("**/game-*.wasm", async (route) => {
    await page.locator("game-2048").waitFor({ state: "attached" });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await route.continue();
  });
  await page.addInitScript(() => {
    window.order = [];
    // An observer is told when the browser has just made a layout, so what it reads forces none.
    let isLaidOut = false;
    window.ResizeObserver = class extends ResizeObserver {
      constructor(tell) {
        super((...news) => {
          isLaidOut = true;
          tell(...news);
          isLaidOut = false;
        });
      }
    };
    const note = (owner, name) => {
      const original = owner[name];
      owner[name] = function (...args) {
        if (!isLaidOut && (args[0] ?? this).isConnected !== false) order.push(name);
        return original.apply(this, args);
      };
    };
    note(WebAssembly, "compileStreaming");
    note(window, "getComputedStyle");
    note(Element.prototype, "getBoundingClientRect");
    window.setTimeout = () => 0; // However busy the machine is, the empty board is not shown.
  });
  await page.goto("/");
  // The first frame is drawn inside an observer, so it takes a redrawing to show that the notes work.
  await page.locator(".drawn").waitFor();
  await page.locator("game-2048").evaluate((game) => game.newGame());
  await page.waitForFunction(() => order.includes("getBoundingClientRect"));
  expect(await page.evaluate("order[0]")).toBe("compileStreaming");
});

test("dist/ and lib/ hold the release's wasm, whichever build is under test", () => {
  const release = readFileSync("build/wasm/game.wasm");
  const filesOf = (folder, pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(`${folder}/${name}`));
  const [served] = filesOf(siteFolder, /^game-.*wasm$/);
  expect(served.equals(readFileSync(`build/${process.env.WASM ?? "wasm"}/game.wasm`))).toBe(true);
  expect(filesOf("dist", /^game-.*wasm$/).map((file) => file.equals(release))).toEqual([true]);
  expect(filesOf("lib", /\.js$/).some((file) => file.includes(release.toString("base64")))).toBe(
    true,
  );
});

const failures = {
  "no WebAssembly": [
    ({ page }) => page.addInitScript("delete window.WebAssembly"),
    /needs WebAssembly/,
  ],
  "a wasm that answers 404": [
    ({ site }) =>
      Object.assign(site.pages, { ".wasm": (_, answer) => answer.writeHead(404).end() }),
    like("notServed"),
  ],
  "a wasm that answers HTML": [
    ({ site }) => Object.assign(site.pages, { ".wasm": "<h1>Sign in</h1>" }),
    like("notServed"),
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

test("an empty board is painted while the wasm keeps the player waiting", async ({
  page,
  site,
}) => {
  site.pages[".wasm"] = () => {};
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(page.getByRole("gridcell").last()).toHaveCSS(
    "background-color",
    "rgb(222, 213, 198)",
  );
  await expect(page.getByRole("row").last()).toHaveCSS("opacity", "1");
});
