import { sample, sweep } from "../support/sweep.js";
import { desktop } from "./support/browsers.js";
import { expectPlayable, Player } from "./support/player.js";
import { expect, hostPage, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const boxed = (width, attributes = "") =>
  `<div style="display: inline-block; width: ${width}px"><game-2048 ${attributes}></game-2048></div>`;
const nth = (page, index) => new Player(page, page.locator("game-2048").nth(index)).ready();

test("a bare tag takes no focus, stores nothing and asks only for its own files", async ({
  embed,
  page,
  site,
}) => {
  const game = await embed();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  expect(await game.moves()).toBe(0);
  await expectPlayable(game);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  const requests = site.requests.filter(
    (path) => !/^\/(host|icon|game-.*|celebrations-.*)$/.test(path),
  );
  expect(requests).toEqual([]);
});

test("typing in the host's field moves nothing", async ({ embed, page }) => {
  const game = await embed(`<input>${boxed(300)}`);
  await game.swipe(0, 0);
  await page.locator("input").click();
  await page.keyboard.type("wasd hjkl");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("!");
  await expect(page.locator("input")).toHaveValue("wasd hjk!l");
  expect(await game.moves()).toBe(0);
});

test("the wheel over the game, a swipe beside it or on a readonly one scroll the host", async ({
  embed,
  page,
}) => {
  const game = await embed(`${boxed(300)}<div style="height: 4000px"></div>`);
  const scrolls = async (act) => {
    await page.waitForTimeout(500); // the last fling runs out
    await page.evaluate(() => scrollTo(0, 0));
    await act();
    await page.waitForFunction(() => scrollY > 0);
  };
  await page.mouse.move(...(await game.center()));
  await scrolls(() => page.mouse.wheel(0, 100));
  await scrolls(() => game.swipe(0, -100, { from: [350, 300], steps: 8 }));
  await game.set({ readonly: true });
  await scrolls(() => game.swipe(0, -100, { from: [150, 300], steps: 8 }));
  expect(await game.moves()).toBe(0);
});

test("it fits its container at every size, also one that was hidden", async ({ embed, page }) => {
  const game = await embed('<div hidden style="width: 200px"><game-2048></game-2048></div>');
  await game.play(9);
  for (const [width, height] of [[150], [370], [370, 200], [260, 600]]) {
    await page.locator("body > div").evaluate((box, style) => {
      box.hidden = false;
      box.style = style;
    }, `width: ${width}px; height: ${height}px`);
    await game.expectDrawn();
    const outer = await game.element.boundingBox();
    expect([outer.width, outer.height]).toEqual([
      width,
      expect.closeTo(Math.min(height ?? Infinity, (width * 4) / 3), 0),
    ]);
    const parts = await game.part(".board, dd, .top button, .controls button:not([hidden])").all();
    expect(parts).toHaveLength(6);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await game.canvasSide()).toBe(
      Math.round((await game.part(".board").boundingBox()).width),
    );
  }
  await game.set({ hidden: true });
  await expect(game.element).toBeHidden();
});

test("it stays inside a stretched column, and has a size where the container has none", async ({
  embed,
  page,
}) => {
  const game = await embed(`<div style="display: grid; grid-template-columns: 1fr 1fr">
    <div><h3>Title</h3><game-2048></game-2048></div><p>Beside</p></div>
    <dialog open style="padding: 0"><game-2048></game-2048></dialog>`);
  const [box, row] = [
    await game.element.boundingBox(),
    await page.locator("body > div").boundingBox(),
  ];
  expect([box.width, box.y + box.height]).toEqual([
    row.width / 2,
    expect.closeTo(row.y + row.height, 0),
  ]);
  expect(await page.locator("dialog game-2048").boundingBox()).toMatchObject({
    width: 360,
    height: 480,
  });
});

test("custom properties in any notation and parts restyle a running game", async ({
  embed,
  page,
}) => {
  const game = await embed();
  await game.setUp("2 4");
  const content = `body { --game-tile-2: rebeccapurple; --game-tile-4: oklch(1 0 0); --game-cell: hsl(120 100% 50%) }
    game-2048::part(scores) { display: none }`;
  await page.addStyleTag({ content });
  await expect
    .poll(async () => (await game.colors()).slice(0, 3))
    .toEqual(["663399", "ffffff", "00ff00"]);
  await expect(game.part(".scores")).toBeHidden();
});

test("a moved game keeps its canvas, and one put back later keeps its game", async ({
  embed,
  page,
}) => {
  const game = await embed("<game-2048></game-2048><main></main>");
  const before = await game.play(9);
  const keptCanvas = await game.element.evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    document.querySelector("main").append(element);
    await new Promise(requestAnimationFrame);
    const kept = canvas.isConnected;
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(element);
    return kept;
  });
  expect([keptCanvas, await game.state()]).toEqual([true, before]);
  await game.expectDrawn();
  await expectPlayable(await nth(page, 0));
});

test("an off-screen game draws nothing, and is right when it comes into view", async ({
  embed,
  page,
}) => {
  const game = await embed('<div style="height: 3000px"></div><game-2048></game-2048>');
  await page.waitForTimeout(400);
  await page.evaluate(() => {
    const original = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => ++window.asked && original(callback);
  });
  await game.play(9);
  expect(await page.evaluate(() => asked)).toBe(0);
  await game.element.scrollIntoViewIfNeeded();
  await game.expectDrawn();
});

test("mounting and removing 50 times leaves no listeners, memory or canvases", async ({
  page,
  site,
  context,
}) => {
  site.pages["/host"] = hostPage("");
  await page.goto("/host");
  const devtools = await context.newCDPSession(page);
  const idOf = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression })).result.objectId;
  const listeners = async (target) =>
    (
      await devtools.send("DOMDebugger.getEventListeners", { objectId: await idOf(target) })
    ).listeners.map(({ type }) => type);
  await page.locator("body").count(); // Playwright adds listeners of its own
  const before = [await listeners("window"), await listeners("document")];

  const usedCanvases = await page.evaluate(async () => {
    const canvases = [];
    window.weak = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) =>
      instantiate(...args).then((made) => weak.push(new WeakRef(made)) && made);
    for (let round = 0; round < 50; round++) {
      const game = document.body.appendChild(document.createElement("game-2048"));
      game.storageKey = "kept";
      if (round === 0) game.remove();
      await game.move("left");
      if (round > 0) canvases.push(game.shadowRoot.querySelector("canvas"));
      game.remove();
      weak.push(new WeakRef(game));
    }
    await new Promise(requestAnimationFrame);
    return canvases.filter(({ width }) => width > 0).length;
  });
  expect(usedCanvases).toBe(0);
  expect([await listeners("window"), await listeners("document")]).toEqual(before);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => [weak.length, weak.filter((reference) => reference.deref()).length]);
  };
  await expect.poll(survivors).toEqual([100, 0]);
});

test.describe("on a desktop", () => {
  test.use(desktop);

  test("of two games input reaches one, and the host's #canvas is untouched", async ({
    embed,
    page,
  }) => {
    const first = await embed(`<canvas id="canvas" width="77"></canvas>${boxed(400)}${boxed(400)}`);
    const second = await nth(page, 1);
    for (const game of [first, second]) await game.setUp("0 / 0 2");
    await page.mouse.click(...(await second.center()));
    await page.keyboard.press("ArrowLeft");
    expect([await first.moves(), await second.moves()]).toEqual([0, 1]);
    await first.swipe(60, 0);
    expect([await first.moves(), await second.moves()]).toEqual([1, 1]);
    for (const game of [first, second]) await game.expectDrawn();
    const host = await page.evaluate(() => [
      canvas.width,
      !!canvas.getContext("2d"),
      document.title,
    ]);
    expect(host).toEqual([77, true, "Host"]);
  });

  test(
    "twenty games all draw and play, from one wasm compiled once",
    sweep,
    async ({ embed, page, site }) => {
      await page.addInitScript(() => {
        window.compilations = 0;
        for (const name of ["compile", "compileStreaming", "instantiateStreaming"]) {
          const original = WebAssembly[name];
          WebAssembly[name] = (...args) => ++window.compilations && original(...args);
        }
      });
      await embed(boxed(170).repeat(20));
      await expect(page.locator(".drawn")).toHaveCount(20);
      for (const index of sample([...Array(20).keys()], 4))
        await expectPlayable(await nth(page, index));
      expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
      expect(await page.evaluate(() => compilations)).toBe(1);
    },
  );
});
