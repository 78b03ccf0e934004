// The first screen, the result and the review as they are seen, and text that follows the reader.

import { PNG } from "pngjs";
import { native } from "../support/native.js";
import { like, say, sayInChinese } from "../support/words.js";
import { chromium, desktop } from "./support/browsers.js";
import { contrast, linear, paperOf, stripeOf, tray } from "./support/picture.js";
import { Player } from "./support/player.js";
import { choose, chooseKind, closeMenu, restart } from "./support/site.js";
import { expect, test } from "./support/test.js";

const nearlyOver = "8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256";
const [{ record: lostGame }] = native("stand-in --player keen --seed a");

const fontSizeOf = (part) =>
  part.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

/** Between the lightest and the darkest pixel inside a part, away from its edge. */
async function contrastIn(page, part) {
  const { x, y, width, height } = await part.boundingBox();
  const clip = { x: x + 0.2 * width, y: y + 0.25 * height, width: 0.6 * width, height: height / 2 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  const colors = data.toString("hex").match(/.{8}/g).map(linear);
  const contrasts = colors.map((color) => contrast(color, [0, 0, 0]));
  return Math.max(...contrasts) / Math.min(...contrasts);
}

async function lose(game) {
  await game.setUp(nearlyOver);
  await game.call("move", "left");
  await game.button(say("playAgain")).waitFor();
}

test("the first screen has seven controls and the coach's offer, and the tools are under the thumb", async ({
  game,
  page,
}) => {
  const controls = page.locator("button:not(.pad *)").filter({ visible: true });
  const names = await controls.evaluateAll((all) =>
    all.map((it) => it.ariaLabel ?? it.textContent),
  );
  expect(names.sort()).toEqual([
    `${say("classic")} 4×4`,
    say("dailyButton"),
    say("hint"),
    say("learn"),
    say("menu"),
    expect.stringMatching(like("coachMe")),
    say("newGame"),
    say("undo"),
  ]);
  for (const name of [say("undo"), say("hint"), say("dailyButton"), say("learn")])
    expect((await game.button(name).boundingBox()).y).toBeGreaterThan(0.9 * 844);
});

test("Redo appears after an undo, and Undo stays under the finger", async ({ game }) => {
  await game.play(3);
  const place = await game.button(say("undo")).boundingBox();
  await game.button(say("undo")).tap();
  await expect(game.button(say("redo"))).toBeVisible();
  expect(await game.button(say("undo")).boundingBox()).toEqual(place);
  await game.play(1);
  await expect(game.button(say("redo"))).toBeHidden();
});

test("Undo keeps its place at the end, on any screen", async ({ game }) => {
  for (const [width, height] of [
    [320, 568],
    [390, 750],
    [568, 320],
    [1366, 657],
  ]) {
    await game.resize({ width, height });
    await game.setUp(nearlyOver);
    const place = await game.button(say("undo")).boundingBox();
    await lose(game);
    expect(await game.button(say("undo")).boundingBox()).toEqual(place);
  }
});

test("the menu has seven rows, and the rarer features are under Tools", async ({ game, page }) => {
  await game.play(3);
  await choose(game);
  await expect(page.locator("dialog .item")).toHaveCount(7);
  await game.button(say("tools")).click();
  await expect(page.locator("dialog .item")).toHaveText([
    say("watch"),
    say("autoplay"),
    say("calendar"),
    say("setUp"),
    say("openGame"),
    say("backup"),
    say("builder"),
  ]);
});

test("the chip explains each rule set, and a size names its goal", async ({ game, page }) => {
  await game.play(9);
  await game.part(".chip").tap();
  await expect(
    page.getByRole("button", { name: `${say("single")} ${say("singleAbout")}` }),
  ).toBeVisible();
  await game.button("3×3 Goal: 256").click();
  await expect(game.part(".chip")).toHaveText(`${say("classic")} 3×3`);
  await expect(game.part(".message")).toHaveText(say("aim", { goal: 256 }));
});

test("in an embed the chip offers only the rules, and leaves the host's page free", async ({
  embed,
  page,
}) => {
  const game = await embed("<game-2048></game-2048><input>");
  await game.button(say("classic")).tap();
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText([
    like("^", "classic"),
    like("^", "single", "singleAbout"),
  ]);
  await page.getByRole("textbox").tap();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await chooseKind(game, say("single"));
  await expect(game.element).toHaveAttribute("rules", "single");
});

test("a finished game that is come back to shows its result", async ({ game, page }) => {
  await game.play();
  await chooseKind(game, say("single"));
  await chooseKind(game, say("classic"));
  await expect(game.part(".message")).toHaveText(say("over"));
  await expect(game.button(say("playAgain"))).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test.describe(() => {
  test.use(desktop);

  test("on a wide screen the result stands beside a large board, in large words", async ({
    game,
    page,
  }) => {
    for (const [width, height] of [
      [1280, 800],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      await lose(game);
      const [board, card] = await Promise.all(
        [".board", ".news"].map((it) => game.part(it).boundingBox()),
      );
      expect(board.height / height).toBeGreaterThan(0.9);
      expect(card.x).toBeGreaterThan(board.x + board.width);
      expect(card.y).toBeLessThan(100);
      expect(await fontSizeOf(game.part(".message"))).toBeGreaterThan(20);
      await expect(game.part(".facts")).toHaveText("16 points in 1 move");
      await expect(game.part(".news .tile b")).toHaveAttribute("data-number", "256");
    }
  });

  test("on a wide screen a review uses the big board, and gives it back", async ({
    game,
    page,
  }) => {
    await game.call("load", lostGame);
    const last = await game.colors();
    await game.button("Review").click();
    const number = Number((await page.locator(".turning-point b").innerText()).match(/\d+/)[0]);
    const board = await game.part(".board").boundingBox();
    expect((await page.getByRole("dialog").boundingBox()).x).toBeGreaterThan(board.x + board.width);
    await expect.poll(game.colors).not.toEqual(last);
    const shown = await game.colors();
    await closeMenu(game);
    await game.expectDrawn();
    await game.call("seek", number - 1);
    await expect.poll(game.colors).toEqual(shown);
  });

  test("after the menu and a move by key, Enter plays again", async ({ game, page }) => {
    await game.setUp(nearlyOver);
    await choose(game);
    await closeMenu(game);
    await page.keyboard.press("ArrowLeft");
    await game.button("Play again").waitFor();
    await page.keyboard.press("Enter");
    await expect.poll(game.moves).toBe(0);
  });
});

test("a review opens on one turning point, one rule and one button, without scrolling", async ({
  game,
  page,
}) => {
  await game.call("load", lostGame);
  await game.button(say("review")).click();
  const shown = page.locator("dialog .content button:not(.option)").filter({ visible: true });
  await expect(shown).toHaveText([like("turningPoint"), like("nextTime"), say("explore")]);
  expect(await page.locator("dialog .content").innerText()).not.toMatch(/Accuracy|Blunder/);
  for (const [width, height] of [
    [320, 568],
    [390, 750],
    [568, 320],
    [1366, 657],
  ]) {
    await game.resize({ width, height });
    for (const part of await shown.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("text doubles with the reader's font or zoom, and the board gives way", async ({
  game,
  page,
}) => {
  const measure = async () => ({
    text: await Promise.all(
      [".message", ".chip span", ".undo span"].map((it) => fontSizeOf(game.part(it))),
    ),
    board: (await game.part(".board").boundingBox()).width,
  });
  const expectInView = async () => {
    for (const part of await page
      .locator("button:not(.pad *), .board")
      .filter({ visible: true })
      .all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  const usual = await measure();
  await game.resize({ width: 195, height: 422 }); // This is what a zoom of 200% leaves.
  expect((await measure()).text).toEqual(usual.text);
  await expectInView();
  await page.setViewportSize({ width: 390, height: 844 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect.poll(async () => (await measure()).text).toEqual(usual.text.map((size) => 2 * size));
  expect((await measure()).board).toBeLessThan(usual.board);
  await expectInView();
});

test("cards that have no room scroll under a finger, and make no move", async ({ game, page }) => {
  await page.setViewportSize({ width: 160, height: 200 });
  await lose(game);
  await game.swipe(0, -60, { from: await game.center(".cards"), steps: 6 });
  await expect.poll(() => game.part(".cards").evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  expect(await game.moves()).toBe(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`in forced colours all words can be read, and the 2 has an edge: ${colorScheme}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const expectReadable = async (...parts) => {
      for (const part of parts) expect(await contrastIn(page, part)).toBeGreaterThan(7);
    };
    await game.setUp("2 / 1024 1024");
    await game.call("move", "left");
    await expectReadable(game.button(say("newGame")), game.part(".words"));
    const [two] = await game.cells();
    expect(contrast(linear(paperOf(two)), linear(two(-0.06, 0.5)))).toBeGreaterThan(3);
    await lose(game);
    await expect(game.part(".next")).toHaveCSS("opacity", "1");
    await expectReadable(game.button(say("playAgain")), game.button(say("review")));
    await game.button(say("dailyButton")).click();
    await expectReadable(page.locator(".side b"));
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`a browser's forced dark mode leaves the tiles readable, on a ${colorScheme} system`, async ({
    playwright,
    site,
  }) => {
    const browser = await playwright.chromium.launch(
      chromium("--blink-settings=forceDarkModeEnabled=true"),
    );
    const page = await browser.newPage({ reducedMotion: "reduce", colorScheme });
    const game = await new Player(page).open(`${site.origin}/?theme=light`);
    await game.setUp("2 128");
    await game.expectDrawn();
    await choose(game, say("setUp"));
    for (const at of [0, 1])
      expect(await contrastIn(page, page.locator(".preview .tile").nth(at))).toBeGreaterThan(7);
    await browser.close();
  });
}

test("Dark Reader is asked to leave the page to its own themes", async ({ game, page }) => {
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
  await expect(game.part(".game")).toHaveCSS("color-scheme", "light only");
});

test("the tray is the host's, or follows from its cells and background", async ({ embed }) => {
  const game = await embed();
  await game.setUp("2");
  const trayWith = async (style) => {
    await game.set({ style });
    await game.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await game.cells())[0](-0.06, 0.5);
  };
  expect(await trayWith("")).toBe(tray);
  expect(await trayWith("--game-tray: teal; --game-cell: red")).toBe("008080");
  const [red, green, blue] = linear(await trayWith("--game-cell: #cfe; --game-background: #efe"));
  expect(green).toBeGreaterThan(Math.max(red, blue));
  expect(contrast([red, green, blue], linear("ccffee"))).toBeGreaterThan(1.2);
});

test("a host's accent colours the title, New and the chip, and its own tiles get black digits", async ({
  embed,
}) => {
  const game = await embed(
    '<game-2048 style="--game-accent: teal; --game-tile-2: pink"></game-2048>',
  );
  const teal = "rgb(0, 128, 128)";
  for (const part of [".logo", ".chip"]) await expect(game.part(part)).toHaveCSS("color", teal);
  await expect(game.part(".new")).toHaveCSS("background-color", teal);
  await game.setUp("2");
  await expect.poll(async () => stripeOf((await game.cells())[0])).toContain("000000");
});

test("a host's own words for New Game, the score and the end are all seen", async ({ embed }) => {
  const game = await embed();
  const strings = {
    newGame: "Neu!",
    score: "Punkte",
    over: "Aus mit {score}",
    result: "{tile} in {moves}",
  };
  await game.set({ strings });
  await game.setUp("1024 1024 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256");
  await game.call("move", "left");
  for (const text of ["Neu!", "Punkte", "Aus mit 2,048", "2048 in 1"])
    expect(
      (await game.element.getByText(text, { exact: true }).boundingBox()).width,
    ).toBeGreaterThan(20);
});

test("while Chinese is slow to come, the page is in English", async ({ game, page }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route(/words-zh-/, (route) => held.then(() => route.continue()));
  await restart(game, { "game-2048:settings": '{"language":"zh"}' });
  await expect(game.button(say("newGame"))).toHaveText(say("new"));
  arrive();
  await expect(game.button(sayInChinese("newGame"))).toBeVisible();
});

test("sheets and cards move, unless the system asks for reduced motion", async ({ game, page }) => {
  const longestOn = (part) =>
    part.evaluate((it) => Number.parseFloat(getComputedStyle(it).animationDuration));
  for (const [reducedMotion, seconds] of [
    ["no-preference", 0.24],
    ["reduce", 0],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await lose(game);
    await choose(game);
    expect([await longestOn(game.part(".news")), await longestOn(page.locator("dialog"))]).toEqual([
      seconds,
      seconds,
    ]);
    await closeMenu(game);
  }
});
