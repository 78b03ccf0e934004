import { chromium, phone } from "./support/browsers.js";
import { paperOf, stripeOf } from "./support/picture.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";
import { expect, hostPage, test, warningsOf } from "./support/test.js";

const halves = (_, response) =>
  response.setHeader("content-type", "image/svg+xml").end(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" width="2" height="1">
       <path d="M0 0h1v1H0z" fill="#f00"/><path d="M1 0h1v1H1z" fill="#00f"/></svg>`,
  );

for (const [backend, flags] of Object.entries({ webgl: [], software: ["--disable-3d-apis"] })) {
  test(`${backend}: pictures, words and see-through colours, sharp at pixel ratio 3`, async ({
    playwright,
    site,
  }) => {
    site.pages["/halves.svg"] = halves;
    site.pages["/host"] = hostPage(`<body style="background: #00ff00">
      <game-2048 style="--game-background: transparent; --game-cell: #fff8"></game-2048>`);
    const browser = await playwright.chromium.launch(chromium(...flags));
    const game = await new Player(await browser.newPage(phone)).open(`${site.origin}/host`);
    expect(await game.backend()).toBe(backend);
    await game.setUp("2 4 8 16 / 32");
    await game.set({
      tiles: {
        2: { image: "/halves.svg" },
        4: "Schwarzwälder Kirschtorte mit Sahne",
        8: "草莓奶油蛋糕",
        16: "█",
      },
    });
    await expect.poll(async () => (await game.cells())[0](0.25, 0.5)).toBe("ff0000");
    const [picture, words, han, block, number, empty] = await game.cells();
    // Fitted whole, with its edge no wider than a device pixel or two.
    expect([picture(0.49, 0.5), picture(0.51, 0.5), picture(0.5, 0.15)]).toEqual([
      "ff0000",
      "0000ff",
      "ffdac8",
    ]);
    for (const cell of [words, han, block]) {
      const margins = [...stripeOf(cell, 0.01, 0.06), ...stripeOf(cell, 0.94, 0.99)];
      expect(new Set(margins).size).toBe(1);
    }
    expect([block(0.5, 0.5), stripeOf(number).includes("000000")]).toEqual(["000000", true]);
    expect([paperOf(empty), empty(1.05, 0.5)]).toEqual([
      expect.stringMatching(/^8[789]f[ef]8[789]$/),
      "00ff00",
    ]);

    await game.set({ tiles: null });
    await expect.poll(async () => (await game.cells())[0](0.25, 0.5)).toBe("ffdac8");
    await browser.close();
  });
}

test("a label is what a screen reader gets, and stays text", async ({ embed, page }) => {
  const game = await embed();
  await game.set({ tiles: { 2: "<b>Egg", 4: { image: "data:,", label: "Chick" } }, goal: 4 });
  await game.setUp("2 2 8");
  await expect(page.getByRole("row").first().getByRole("gridcell")).toHaveText([
    "<b>Egg",
    "<b>Egg",
    "8",
    "empty",
  ]);
  await game.call("move", "left");
  await expect(game.part(".voice")).toHaveText(/Merged to Chick\. New (<b>Egg|Chick) in/);
});

test("a picture that fails leaves the label or the number, and one error", async ({ embed }) => {
  const other = await serve(); // sends no CORS header
  other.pages["/halves.svg"] = halves;
  const game = await embed();
  await game.setUp("2 4");
  const image = `${other.origin}/halves.svg`;
  await game.set({ tiles: { 2: { image, label: "█" }, 4: { image } } });
  await expect.poll(game.heard).toEqual(["new", "error"]);
  await expect.poll(async () => (await game.cells())[0](0.5, 0.35)).toBe("000000");
  expect(stripeOf((await game.cells())[1])).toContain("000000");
  await game.play(3);
  expect((await game.heard()).filter((event) => event === "error")).toHaveLength(1);
  other.close();
});

test("bad faces, and a gradient as a tile's colour, warn once and fall back", async ({
  embed,
  page,
}) => {
  const warnings = warningsOf(page);
  const game = await embed(
    '<game-2048 style="--game-tile-2: linear-gradient(red, blue)"></game-2048>',
  );
  await game.set({ tiles: { 3: "Three", 4: 7 } });
  await game.setUp("2 4");
  await game.expectDrawn();
  await page.setViewportSize({ width: 300, height: 600 });
  await game.expectDrawn();
  expect(warnings).toEqual(
    [/--game-tile-2/, /tiles\["3"\]/, /tiles\["4"\]/].map(expect.stringMatching),
  );
});
