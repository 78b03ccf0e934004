import { rows } from "../support/boards.js";
import { either, like, say } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { Player, ways } from "./support/player.js";
import { choose } from "./support/site.js";
import { expect, hostPage, test } from "./support/test.js";

const solvedByLeft = (moves) =>
  say("solvableBy", { moves, way: Array(moves).fill(say("left")).join(", ") });
const verdictOf = (page) => page.locator("output");
const linkOf = (page) => page.getByLabel(say("theLink"), { exact: true }).inputValue();

async function put(page, cell, tile) {
  await page.getByRole("button", { name: cell }).tap();
  await page
    .getByRole("group", { name: say("tiles") })
    .getByLabel(tile, { exact: true })
    .tap();
}

test("Tools leads to the builder, which says whether a puzzle can be solved", async ({
  game,
  context,
}) => {
  await choose(game, say("tools"));
  const opening = context.waitForEvent("page");
  await game.page.getByRole("link", { name: say("builder") }).tap();
  const page = await opening;
  await expect(verdictOf(page)).toHaveText(solvedByLeft(3));
  await page.getByLabel(say("moveLimitField")).fill("0");
  await expect(verdictOf(page)).toHaveText(like("^", "badMoveLimit"));
  await page.getByLabel(say("moveLimitField")).fill("2");
  await expect(verdictOf(page)).toHaveText(
    either(like("^", "unsolvable"), like("^", "unsolvableSeed")),
  );
  await put(page, say("cellHolds", { row: 4, column: 3, tile: 8 }), "16");
  await expect(verdictOf(page)).toHaveText(solvedByLeft(2));
  for (const summary of await page.locator("summary").all()) await summary.tap();
  expect(await violationsIn(page)).toEqual([]);
});

test("what the builder gives out plays, with the teacher's words as text", async ({
  page,
  site,
}) => {
  const words = '</script><b>"Bravo" & more';
  await page.goto("/builder.html");
  await page.getByText(say("ownWords")).tap();
  await page.getByLabel(say("ifSolved")).fill(words);
  for (const kind of ["markup", "iframe"])
    site.pages[`/${kind}`] = hostPage(await page.locator(`#${kind}`).inputValue(), "");

  for (const kind of ["markup", "iframe"]) {
    await page.goto(`/${kind}`);
    const element = (kind === "iframe" ? page.frameLocator("iframe") : page).locator("game-2048");
    const game = await new Player(page, element).ready();
    for (const _ of [1, 2, 3]) await game.swipe(-80, 0);
    await expect(game.part(".message")).toHaveText(words);
  }
});

test("a puzzle outlasts a reload, and can be mended from the link that was sent", async ({
  page,
}) => {
  await page.goto("/builder.html");
  await put(page, say("placeTile", { row: 1, column: 1 }), "128");
  await page.getByLabel(say("goalField"), { exact: true }).selectOption("256");
  await page.getByText(say("ownWords")).tap();
  await page.getByLabel(say("taskField")).fill("Join them");
  const sent = await linkOf(page);
  await page.reload();
  expect(await linkOf(page)).toBe(sent);

  await page.goto("/builder.html");
  await page.getByLabel(say("pasteToMend")).fill("hello");
  await expect(page.getByText(say("notOurLink"))).toBeVisible();
  await page.getByLabel(say("pasteToMend")).fill(`Homework: ${sent}.\nGood luck!`);
  await expect.poll(() => linkOf(page).catch(() => "")).toBe(sent);
  await put(page, say("placeTile", { row: 1, column: 2 }), "128");
  const game = await new Player(page).open(await linkOf(page));
  expect(await game.state()).toMatchObject({
    goal: 256,
    board: rows("128 128 / 0 / 0 / 32 16 8 8"),
  });
  await expect(game.part(".message")).toHaveText(
    like("^", /Join them\./, ["movesLeft", { moves: 3 }]),
  );
});

test("a link opens the same puzzle, whatever a sentence puts after it", async ({ page }) => {
  await page.goto("/builder.html");
  const sent = await linkOf(page);
  const bare = sent.replace(/#.*/, "");
  const endings = [").", ".", ",", "!", "%20Good%20luck", "?fbclid=x"];
  for (const link of [...endings.map((ending) => sent + ending), `${bare}).`]) {
    await page.goto("about:blank");
    expect((await (await new Player(page).open(link)).state()).seed, link).toBe("class");
  }
  await page.goto(`${bare.replace("frame", "builder")}).`);
  expect(await linkOf(page)).toBe(sent);
});

test("a bracket that belongs to an address stays in it", async ({ page }) => {
  expect((await (await new Player(page).open("/frame.html?seed=(a).")).state()).seed).toBe("(a).");
});

test("a pupil is told how to move, and has no best score and no way to lose the puzzle", async ({
  page,
}) => {
  await page.goto(
    "/builder.html?initial-board=8+8+0/0+0+0/0+0+0&goal=32&move-limit=9&controls=rules+new+undo",
  );
  const game = await new Player(page).open(await linkOf(page));
  await expect(game.part(".message")).toHaveText(
    `${say("aim", { goal: 32 })} ${say("movesLeft", { moves: 9 })} ${say("howToMove")}`,
  );
  await expect(game.part(".best")).toBeHidden();
  await expect(
    game.element.getByRole("button", { name: either(like("classic"), like("new")) }),
  ).toHaveCount(0);
  await game.swipe(-80, 0);
  await expect(game.part(".message")).toHaveText(
    `${say("aim", { goal: 32 })} ${say("movesLeft", { moves: 8 })}`,
  );
});

test("a seeded puzzle that is too far off for the coach gets a way that works", async ({
  page,
  site,
}) => {
  await page.goto(
    "/builder.html?initial-board=0+0+0+0/0+0+0+0/0+0+0+0/8+4+0+0&goal=32&move-limit=12&seed=class",
  );
  await expect(verdictOf(page)).toHaveText(like("^", "solvableBy"));
  const way = (await verdictOf(page).textContent())
    .match(
      new RegExp(
        Object.keys(ways)
          .map((it) => say(it))
          .join("|"),
        "g",
      ),
    )
    .map((name) => Object.keys(ways).find((it) => say(it) === name));
  expect(site.requests.join()).not.toContain("coach");
  const game = await new Player(page).open(await linkOf(page));
  for (const direction of way) await game.call("move", direction);
  expect((await game.state()).won).toBe(true);
});

test("without a seed, the builder says whether a puzzle needs luck", async ({ page }) => {
  await page.goto("/builder.html?initial-board=4+2+0/0+0+0/0+0+0&goal=8&move-limit=3");
  await expect(verdictOf(page)).toHaveText(like("^", "needsLuck"));
});

test("the builder says when hints may miss the way that its seed allows", async ({ page }) => {
  await page.goto(
    "/builder.html?initial-board=0+0+0+0/0+0+0+0/0+0+0+2/32+16+8+4&goal=64&move-limit=7&seed=class&controls=hint",
  );
  await expect(verdictOf(page)).toHaveText(
    like("^", ["solvableBy", { moves: 7 }], "hintsMayMiss", "$"),
  );
});

test("tiles that two changes of size have cleared can be brought back", async ({ page }) => {
  await page.goto("/builder.html?fbclid=1");
  for (const size of ["5×5", "3×3"]) await page.getByLabel(say("size")).selectOption(size);
  await expect(verdictOf(page)).toHaveText(like("^", "dealsFirstTiles", "unsolvableSeed"));
  await page.getByRole("button", { name: say("bringTilesBack") }).tap();
  await expect(verdictOf(page)).toHaveText(like("^", ["solvableBy", { moves: 3 }]));
});
