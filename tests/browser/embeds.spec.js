// Pages made from the recipes of docs/embedding.md, and the places that a game can be put.
import { like, say } from "../support/words.js";
import { examples } from "./support/docs.js";
import { digits, stripeOf } from "./support/picture.js";
import { expectPlayable, Player, ways } from "./support/player.js";
import { serve } from "./support/server.js";
import { savedRecords } from "./support/site.js";
import { smallTexts } from "./support/spies.js";
import { expect, hostPage, test, warningsOf } from "./support/test.js";

const inFrame = (page) =>
  new Player(page, page.frameLocator("iframe").first().locator("game-2048")).ready();

async function swipeByHints(game) {
  await game.element.scrollIntoViewIfNeeded();
  while (!(await game.state()).over) {
    const [dx, dy] = ways[(await game.call("hint")).direction];
    await game.swipe(60 * dx, 60 * dy);
  }
}

test("a teacher's three puzzles: a miss offers another try, and hints solve each", async ({
  embed,
  page,
}) => {
  const [first] = examples("Puzzles");
  const others = ["64 32 16 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", "0 0 0 / 32 0 0 / 64 32 0"];
  const game = await embed(
    first + others.map((board) => first.replace(/0 0 0 0 .* 8"/, `${board}"`)).join(""),
  );
  await expect(game.part(".message")).toHaveText(
    `${say("aim", { goal: 128 })} ${say("movesLeft", { moves: 4 })} ${say("howToMove")}`,
  );
  await game.swipe(-60, 0);
  await game.swipe(0, -60);
  await expect(game.part(".voice")).toHaveText(like(["movesLeft", { moves: 2 }]));
  await game.part(".controls .hint").tap();
  await expect(game.part(".notice")).toHaveText(like("^", ["outOfReach", { goal: 128 }]));
  await game.play();
  await expect(game.part(".message")).toHaveText(say("missed", { goal: 128 }));
  expect((await game.heard()).at(-1)).toBe("over");
  await game.part(".again").tap();
  await expect.poll(game.moves).toBe(0);
  for (const element of await page.locator("game-2048").all()) {
    await swipeByHints(await new Player(page, element).ready());
    await expect(element.locator(".message")).toHaveText(say("won", { goal: 128 }));
  }
});

test("a campaign ends at its last picture, in a form", async ({ embed, page, site }) => {
  site.pages["/seed"] = "rose";
  const game = await embed(examples("A campaign that ends in a form")[0]);
  await expect.poll(game.state).toMatchObject({ seed: "rose" });
  const { record, board } = await game.play();
  expect(Math.max(...board.flat())).toBe(32);
  await expect(game.part(".message")).toHaveText("You grew a Rose!");
  await expect(page.getByLabel("Email")).toBeVisible();
  await expect(page.locator("[name=record]")).toHaveValue(record);
});

test("a campaign takes no move before its seed, and says so if none comes", async ({
  embed,
  page,
  site,
}) => {
  const asked = new Promise((resolve) => {
    site.pages["/seed"] = (_, response) => resolve(response);
  });
  const game = await embed(examples("A campaign that ends in a form")[0]);
  for (const dx of [80, -80]) await game.swipe(dx, 0);
  expect(await game.moves()).toBe(0);
  (await asked).writeHead(500).end();
  await expect(page.locator("body > [role=status]")).toHaveText(/^No game could be dealt/);
});

test("a sandboxed advert has its chosen controls, and a result that can be read", async ({
  page,
  site,
}) => {
  site.base = "/2048/";
  site.pages["/host"] = hostPage(examples("An advert")[0], "");
  await page.goto("/host");
  await page.frameLocator("iframe").locator("canvas").waitFor();
  const game = await inFrame(page);
  await game.call("newGame", { seed: "rose" });
  await expectPlayable(game);
  await game.play();
  await expect(game.part(".message")).toHaveText("Well played!");
  await expect(game.part(".words")).toBeInViewport({ ratio: 1 });
  await expect(game.element.getByRole("button")).toHaveText([say("playAgain")]);
  expect(await game.element.evaluate(smallTexts)).toEqual([]);
  expect(await game.heard()).not.toContain("error");
});

test("a portal on another origin shows the score, also after a reload, and starts a game", async ({
  page,
  site,
}) => {
  const portal = await serve();
  site.base = "/2048/";
  portal.pages["/host"] = hostPage(
    examples("A portal")[0].replace("https://games.example.org", site.origin),
    "",
  );
  await page.goto(`${portal.origin}/host`);
  const { score } = await (await inFrame(page)).play();
  await expect(page.locator("output")).toHaveText(`${score}`);
  await savedRecords({ page: page.frames()[1] }, "game-2048-frame:portal");
  await page.reload();
  await expect(page.locator("output")).toHaveText(`${score}`);
  await page.getByRole("button", { name: say("newGame") }).click();
  await expect(page.locator("output")).toHaveText("0");
  await expect(page.frameLocator("iframe").getByRole("grid")).toBeFocused();
  portal.close();
});

test("a frame answers its parent's commands, and obeys no other window, origin or method", async ({
  page,
  site,
}) => {
  site.pages["/host"] = hostPage(
    `<script>window.told = []; addEventListener("message", ({ data }) => told.push(data))</script>
     <iframe src="/frame.html?seed=a&parent=${site.origin}"></iframe>
     <iframe src="/frame.html?seed=a&parent=https://example.org"></iframe>`,
    "",
  );
  await page.goto("/host");
  const games = [];
  for (const frame of page.frames().slice(1))
    games.push(await new Player(page, frame.locator("game-2048")).ready());
  await page.frames()[2].evaluate(() => parent[0].postMessage({ method: "newGame" }, "*"));
  await page.evaluate(() => {
    frames[1].postMessage({ method: "newGame" }, "*");
    const commands = [
      "hello",
      { method: "remove" },
      { method: "move", args: ["north"], id: 1 },
      { method: "newGame", args: [{ boardSize: 5 }], id: 2 },
    ];
    for (const command of commands) frames[0].postMessage(command, "*");
  });
  await expect
    .poll(() => page.evaluate("told"))
    .toMatchObject([
      { type: "ready", state: { seed: "a" } },
      { type: "error", error: { name: "TypeError", message: expect.stringContaining("newGame") } },
      { type: "error", id: 1, error: { name: "RangeError" } },
      { type: "game-change" },
      { type: "result", method: "newGame", id: 2, state: { board: { length: 5 } } },
    ]);
  expect([await games[0].heard(), await games[1].heard()]).toEqual([["new"], []]);
});

test("a frame's address stays text, names its bad values, and cannot reach the page's games", async ({
  game,
  page,
}) => {
  const own = await game.play(5);
  const warnings = warningsOf(page);
  await game.open("/frame.html?storage-key=game-2048&title=<img>&onclick=1&move-limit=2.5");
  expect(await game.moves()).toBe(0);
  await game.play(9);
  await expect(game.element.getByText("<img>")).toBeVisible();
  expect(warnings).toEqual([
    expect.stringContaining("?onclick="),
    expect.stringMatching(/move-limit="2.5": expected a whole number from 1/),
  ]);
  expect(await (await game.open("/")).state()).toEqual(own);
});

test("a game that is moved into a frame plays on there", async ({ embed, page }) => {
  const game = await embed(
    '<game-2048></game-2048><iframe width="360" height="480" srcdoc="<p>"></iframe>',
  );
  const before = await game.play(5);
  await game.element.evaluate((element) => frames[0].document.body.append(element));
  const moved = new Player(page, page.frameLocator("iframe").locator("game-2048"));
  await moved.expectDrawn();
  expect(await moved.state()).toEqual(before);
  await expectPlayable(moved);
  const [x, y] = await moved.center();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 80, y);
  await page.mouse.up();
  await expect.poll(moved.moves).toBe(2);
});

test("a game that is moved into a pop-up plays on there", async ({ embed, page }) => {
  const game = await embed();
  const before = await game.play(5);
  const opened = page.waitForEvent("popup");
  await game.element.evaluate((element) => {
    const { head, body } = open().document;
    head.innerHTML = '<meta name="viewport" content="width=device-width, initial-scale=1">';
    body.append(element);
  });
  const popUp = await opened;
  const moved = new Player(popUp, popUp.locator("game-2048"));
  await moved.expectDrawn();
  expect(await moved.state()).toEqual(before);
  await expectPlayable(moved);
});

test("on a phone that is held sideways, a full-width game leaves a place to scroll from", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 750, height: 342 });
  const game = await embed('<game-2048></game-2048><p style="height: 2000px">');
  await game.swipe(0, -120, { from: [600, 200], steps: 6 });
  await page.waitForFunction("scrollY > 0");
  expect(await game.moves()).toBe(0);
});

test("the tail of a letter in the title is whole, and a long word on a tile is broken", async ({
  embed,
}) => {
  const game = await embed(
    '<game-2048 style="width: 240px"><span slot="title">Doubling</span></game-2048>',
  );
  const hidden = await game.element
    .getByText("Doubling")
    .evaluate((it) => it.scrollHeight - it.clientHeight);
  expect(hidden).toBe(0);
  await game.set({ tiles: { 2: "Donaudampfschifffahrt" }, style: "" });
  await game.setUp("2", 3);
  const inkedRows = async () => {
    const [tile] = await game.cells();
    const rows = Array.from({ length: 80 }, (_, row) =>
      stripeOf((x) => tile(x, 0.1 + row / 100), 0.1, 0.9),
    );
    return rows.filter((row) => row.includes(digits)).length;
  };
  await expect.poll(inkedRows).toBeGreaterThan(20);
});

test("a frame takes words for tiles and colours, and nothing but a colour as one", async ({
  page,
}) => {
  const warnings = warningsOf(page);
  const picture = "var(--none, url(/picture))";
  const game = await new Player(page).open(
    `/frame.html?initial-board=2+0+0/0+0+0/0+0+0&tiles.2=<b>Egg&--game-accent=teal&--game-background=${picture}&--game-cell=sky&tiles.3=Odd`,
  );
  await expect(game.part(".board")).toContainText("<b>Egg");
  expect(await game.element.getAttribute("style")).toBe("--game-accent: teal;");
  expect(warnings).toEqual([
    expect.stringMatching(/--game-background=: expected a colour/),
    expect.stringMatching(/--game-cell=: expected a colour/),
    expect.stringContaining("?tiles.3="),
  ]);
});
