import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { rows } from "../support/boards.js";
import { Player } from "./support/player.js";
import { expect, hostPage, test } from "./support/test.js";

async function recipe(page, name, address = "/examples.html") {
  await page.goto(address);
  const section = page.locator(`#${name}`);
  await expect(section.locator("pre")).toContainText(name === "portal" ? "<iframe" : "<game-2048");
  const element =
    name === "portal"
      ? section.frameLocator("iframe").locator("game-2048")
      : section.locator("game-2048");
  await section.locator("game-2048, iframe").scrollIntoViewIfNeeded();
  return new Player(page, element).ready();
}

const tap = async (game) => game.page.touchscreen.tap(...(await game.center()));

test("an article scrolls past its game, until that is tapped", async ({ page }) => {
  const game = await recipe(page, "article");
  await game.setUp("0 / 0 2");
  const before = await page.evaluate("scrollY");
  await game.swipe(0, -90, { steps: 6 });
  await page.waitForFunction((y) => scrollY > y, before);
  await page.waitForTimeout(700); // the fling runs out
  await game.element.scrollIntoViewIfNeeded();
  expect(await game.moves()).toBe(0);
  await tap(game);
  await game.swipe(0, -90, { steps: 6 });
  expect(await game.moves()).toBe(1);
});

test("the bakery's game is German, and its server accepts only a fair win", async ({ page }) => {
  const server = spawn("node", ["examples/server.js"]);
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    const game = await recipe(page, "bakery", address);
    await expect(game.part(".message")).toHaveText("Wische bis zu Schoko.");
    await game.setUp("32 32");
    await game.call("move", "left");
    await expect(page.locator("#prize")).toHaveText(/Nicht bestätigt/);
    await game.call("newGame", { seed: "bakery" });
    while (!(await game.play(1)).won && !(await game.state()).over) await game.call("move", "up");
    await expect(page.locator("#prize")).toHaveText(/^Geprüft: \d+ Punkte/);
  } finally {
    server.kill();
  }
});

test("the puzzle's hints solve it as asked, and it can be begun again", async ({ page }) => {
  const game = await recipe(page, "lesson");
  const start = rows("0 / 0 0 0 2 / 2 4 2 8 / 64 32 16 8");
  expect((await game.state()).board).toEqual(start);
  for (const way of ["down", "left", "left", "left"]) {
    expect(await game.call("hint")).toMatchObject({ direction: way, chance: 1 });
    await game.call("move", way);
  }
  await expect(game.part(".message")).toHaveText("You made 128!");
  await game.call("undo");
  await game.element.getByRole("button", { name: "Start over" }).tap();
  await expect.poll(game.state).toMatchObject({ board: start, moveCount: 0, goal: 128 });
});

test("the replay plays, pauses and scrubs, and takes no move", async ({ page }) => {
  const game = await recipe(page, "replay");
  await game.element.getByRole("slider").fill("100");
  await game.button("Play").tap();
  await expect.poll(game.moves).toBeGreaterThan(101);
  await game.button("Pause").tap();
  const state = await game.state();
  await game.part(".board").press("ArrowLeft");
  await page.waitForTimeout(400);
  expect(await game.state()).toEqual(state);
  await expect(game.element.getByRole("button")).toHaveCount(1);
});

test("the portal shows its frame's score", async ({ page }) => {
  const game = await recipe(page, "portal");
  await expect(game.part(".game")).toHaveAttribute("data-theme", "dark");
  const { score } = await game.play(20);
  await expect(page.locator("#points")).toHaveText(`${score}`);
});

test("the builder says whether a puzzle can be solved, and what it gives out plays", async ({
  page,
  site,
}) => {
  await page.goto("/examples.html#builder");
  const builder = page.locator("#builder");
  const solution = builder.locator("output");
  await expect(solution).toHaveText("It can be solved without luck: left, left, left.");
  await builder.getByLabel("Move limit").fill("0");
  await expect(solution).toHaveText(/^Move limit: /);
  await builder.getByLabel("Move limit").fill("2");
  await expect(solution).toHaveText(/^It cannot be solved/);
  await builder.getByLabel("16", { exact: true }).check();
  await builder.getByLabel("Row 4, column 3: 8").tap();
  await expect(solution).toHaveText("It can be solved without luck: left, left.");
  const words = '</script><b>"Bravo" & more';
  await builder.getByLabel("If solved").fill(words);
  for (const kind of ["markup", "iframe"])
    site.pages[`/${kind}`] = hostPage(await builder.locator(`#${kind}`).inputValue(), "");

  for (const kind of ["markup", "iframe"]) {
    await page.goto(`/${kind}`);
    const element = (kind === "iframe" ? page.frameLocator("iframe") : page).locator("game-2048");
    const game = await new Player(page, element).ready();
    for (const _ of [1, 2]) await game.swipe(-80, 0);
    await expect(game.part(".message")).toHaveText(words);
  }
});
