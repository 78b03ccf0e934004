import { contrast, linear, palette, paperOf, stripeOf } from "./support/picture.js";
import { expect, test } from "./support/test.js";

const themes = ["light", "ember", "dark", "contrast"];

const ember = {
  0: "d1e9e9",
  2: "ffdac8",
  4: "ffbd9d",
  8: "ff9d6f",
  16: "ff5809",
  32: "ff8040",
  64: "f75000",
  128: "bb3d00",
  256: "842b00",
  512: "424200",
  1024: "000079",
  2048: "2f0000",
  4096: "5b1a8f",
  8192: "00695f",
  16384: "a3125b",
  32768: "0b57c2",
  65536: "2b6b12",
  131072: "e8b100",
};

async function forEachVision(game, check) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const seen = new Set();
  for (const type of ["none", "protanopia", "deuteranopia", "tritanopia"]) {
    await devtools.send("Emulation.setEmulatedVisionDeficiency", { type });
    await expect.poll(async () => seen.has((await game.colors()).join())).toBe(false);
    seen.add((await game.colors()).join());
    await check(type);
  }
}

/** The cells of a board with every tile from 2 to 1,048,576, as drawn. */
async function allTiles(game, theme) {
  await game.page.setViewportSize({ width: 1000, height: 1000 });
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.call("newGame", {
    board: Array.from({ length: 25 }, (_, n) => (n < 20 ? 2 << n : 0)),
  });
  await game.set({ theme });
  const first = { light: palette[2], ember: ember[2], dark: "5a544d", contrast: "ffffff" }[theme];
  await expect.poll(async () => (await game.colors())[0]).toBe(first);
  return (await game.cells()).slice(0, 20);
}

const contrastsOf = (tile) =>
  stripeOf(tile).map((color) => contrast(linear(color), linear(paperOf(tile))));

for (const theme of themes) {
  test(`every tile's number has 4.5:1 contrast, but for ember's white 64: ${theme}`, async ({
    game,
  }) => {
    for (const [index, tile] of (await allTiles(game, theme)).entries()) {
      const least = theme === "ember" && 2 << index === 64 ? 3 : 4.5;
      expect(Math.max(...contrastsOf(tile)), `${2 << index}`).toBeGreaterThanOrEqual(least);
    }
  });
}

test("ember has its colours exactly, with black numbers up to 32 and white ones to 2048", async ({
  game,
}) => {
  const tiles = await allTiles(game, "ember");
  const colors = await game.colors();
  expect([colors.at(-1), ...colors.slice(0, 17)]).toEqual(Object.values(ember));
  for (const [index, tile] of tiles.slice(0, 11).entries()) {
    expect(stripeOf(tile), `${2 << index}`).toContain(2 << index <= 32 ? "000000" : "ffffff");
  }
});

/** Runs in the page. */
const inOklab = (hexes) =>
  hexes.map((hex) => {
    document.body.style.color = `color-mix(in oklab, #${hex}, #${hex})`;
    return getComputedStyle(document.body)
      .color.match(/-?[\d.]+(e-\d+)?/g)
      .map(Number);
  });

/** A distance of 0.02 is just noticeable. */
const distance = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

const hueOf = ([, a, b]) => (180 / Math.PI) * Math.atan2(b, a);

/** The empty cell, and the tiles up to 2048. */
async function pointsOf(game) {
  const colors = await game.colors();
  return game.page.evaluate(inOklab, [colors.at(-1), ...colors.slice(0, 11)]);
}

for (const [theme, least] of Object.entries({ light: 0.08, dark: 0.12 })) {
  test(`any two of the empty cell and the tiles up to 2048 lie well apart: ${theme}`, async ({
    game,
  }) => {
    await allTiles(game, theme);
    const points = await pointsOf(game);
    for (const [rank, point] of points.entries()) {
      for (const [lower, other] of points.slice(0, rank).entries())
        expect(distance(point, other), `ranks ${lower} and ${rank}`).toBeGreaterThan(least);
    }
  });
}

test("a tile has the same colour in light and dark, and the dimmed 2 and 4 have the same hue", async ({
  game,
}) => {
  const seen = [];
  for (const theme of ["light", "dark"])
    seen.push(await allTiles(game, theme).then(() => pointsOf(game)));
  const [light, dark] = seen;
  expect(dark.slice(3)).toEqual(light.slice(3));
  for (const rank of [1, 2]) {
    expect(Math.abs(hueOf(dark[rank]) - hueOf(light[rank]))).toBeLessThan(20);
    expect(dark[rank][0]).toBeLessThan(0.6);
  }
});

test("the tiles go round the hues in order, from 2 to 2048", async ({ game }) => {
  await allTiles(game, "light");
  const hues = (await pointsOf(game)).slice(1).map(hueOf);
  const steps = hues.slice(1).map((hue, at) => (hues[at] - hue + 360) % 360);
  expect(steps.filter((degrees) => degrees < 10 || degrees > 90)).toEqual([]);
});

for (const theme of ["light", "dark"]) {
  test(`neighbouring values differ for the colour-blind: ${theme}`, async ({ game }) => {
    await allTiles(game, theme);
    await forEachVision(game, async (type) => {
      const points = await pointsOf(game);
      for (let rank = 2; rank <= 11; rank++) {
        const apart = distance(points[rank - 1], points[rank]);
        expect(apart, `${type}: ${2 ** rank}`).toBeGreaterThan(0.06);
      }
    });
  });
}

test("in high contrast, neighbouring values differ in lightness for the colour-blind", async ({
  game,
}) => {
  await allTiles(game, "contrast");
  await forEachVision(game, async (type) => {
    const colors = await game.colors();
    for (let rank = 1; rank < 20; rank++) {
      const ratio = contrast(linear(colors[rank - 1]), linear(colors[rank]));
      expect(ratio, `${type}: ${2 ** rank} and ${2 << rank}`).toBeGreaterThan(2.5);
    }
  });
});
