import { longGame, native } from "../support/native.js";
import { Player } from "./support/player.js";
import {
  choose,
  closeMenu,
  fixture,
  grouped,
  savedGames,
  sideTitle,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const fragment = fixture("format-1/link.txt").trim();
const { bestScore: _, ...shared } = JSON.parse(fixture("format-1/state.json"));

async function openLink(game, link = fragment) {
  await game.page.goto("about:blank");
  return game.open(`/${link}`);
}

test("sharing opens the system's sheet, and the link can be copied if that is dismissed", async ({
  game,
  page,
  site,
}) => {
  const link = `${site.origin}/#${(await game.play(9)).record}`;
  await page.evaluate(() => {
    navigator.share = ({ url }) =>
      Object.assign(window, { sent: url }) && Promise.reject(new DOMException("", "AbortError"));
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await choose(game, "Share this game");
  await expect
    .poll(() => page.evaluate(() => [window.sent, window.copied]))
    .toEqual([link, undefined]);
  await game.button("Copy").click();
  await expect(page.getByRole("status")).toHaveText("The link is copied.");
  expect(await page.evaluate(() => window.copied)).toBe(link);
});

test("without a share sheet or a clipboard, a long link is in a field, in runs of under 250", async ({
  game,
  page,
}) => {
  await game.call("load", longGame(1000).record);
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }) && null);
  await choose(game, "Share this game");
  await expect(page.getByRole("status")).toHaveText(/selected/);
  const link = await page.getByRole("textbox").inputValue();
  expect(link).not.toMatch(/[a-z\d]{250}/i);
  expect(native("replay", link)[0].moveCount).toBe(1000);
  expect(await (await openLink(game, new URL(link).hash)).moves()).toBe(1000);
});

test("a seed that is too long names the limit", async ({ page }) => {
  await new Player(page).open(`/?seed=${"x".repeat(257)}`);
  await expect(page.getByRole("alert")).toHaveText("A seed has at most 256 characters.");
});

test("a link from a newer version has a button to reload", async ({ game, page }) => {
  await openLink(game, "#3.future");
  await expect(page.getByRole("alert")).toHaveText(/newer version/);
  await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
});

test("a friend's link in the middle of a game leaves that game untouched", async ({
  game,
  page,
}) => {
  const own = await game.play(12);
  const storage = await storageOf(game);
  await page.goto(`/${fragment}`); // in the same tab, so only the fragment changes
  await expect.poll(game.state).toMatchObject(shared);
  await page.getByRole("slider").fill("7");
  await expect.poll(game.moves).toBe(7);
  await game.reload();
  expect(await storageOf(game)).toEqual(storage);
  await game.button("Back to my game").click();
  await expect.poll(game.state).toEqual(own);
  expect(await (await game.reload()).state()).toEqual(own);
});

test("Escape closes the menu first, and then leaves a replay", async ({ game, page }) => {
  const own = await game.play(12);
  await choose(game, "Watch");
  await expect.poll(game.moves).toBe(0);
  await choose(game, "Statistics");
  await closeMenu(game);
  await expect(page.getByRole("slider")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect.poll(game.state).toEqual(own);
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("a shared game plays, pauses, and can be taken over at any move", async ({ game, page }) => {
  const own = await game.play(12);
  await openLink(game);
  await page.getByRole("slider").fill("3");
  await game.button("Play").click();
  await expect.poll(game.moves).toBeGreaterThan(4);
  await game.button("Pause").click();
  const paused = await game.moves();
  await page.waitForTimeout(600);
  expect(await game.moves()).toBe(paused);

  await game.button("Play from here").click();
  const taken = await game.play(20);
  expect([taken.moveCount, taken.bestScore]).toEqual([paused + 20, own.bestScore]);
  await expect(sideTitle(game)).toHaveText(/Shared game.*Does not count/);
  expect(await (await game.reload()).state()).toEqual(taken);
  expect((await savedGames(game)).map(({ record }) => record)).toContain(own.record);
  await expect(sideTitle(game)).toHaveText(/Does not count/);
  await game.button("Back to the shared game").tap();
  await game.button("Back to my game").press("Enter");
  await expect.poll(game.state).toEqual(own);
  expect(new URL(page.url()).hash).toBe("");
});

test("the browser's Back button leaves a link", async ({ game, page }) => {
  const own = await game.play(12);
  await page.goto(`/${fragment}`);
  await expect(sideTitle(game)).toBeVisible();
  await page.goBack();
  await expect.poll(game.state).toEqual(own);
  await expect(sideTitle(game)).toHaveCount(0);
});

test("a first visit by a link offers that game from its start, and one's own", async ({ page }) => {
  const game = await openLink(new Player(page));
  await game.button("Play from the start").click();
  await expect.poll(game.state).toMatchObject({ seed: shared.seed, moveCount: 0, assisted: false });
  await expect(sideTitle(game)).toHaveText(`Seed: ${shared.seed}`);
  await game.button("Back to the shared game").click();
  await game.button("Play my own game").press("Enter");
  await expect(sideTitle(game)).toHaveCount(0);
  expect((await game.state()).seed).not.toBe(shared.seed);
});

test("a link in a second tab leaves the first alone, and a third opens on my game", async ({
  game,
  context,
}) => {
  const own = await game.play(12);
  await (await new Player(await context.newPage()).open(`/${fragment}`)).play(5);
  await game.set({});
  expect(await game.state()).toEqual(own);
  expect(await (await new Player(await context.newPage()).open("/")).state()).toEqual(own);
});

test("a finished game can be taken over only where a move is left", async ({ game, page }) => {
  await openLink(game, `#${(await game.play()).record}`);
  await expect(game.button("Play from here")).toBeDisabled();
  await page.getByRole("slider").fill("3");
  await expect(game.button("Play from here")).toBeEnabled();
});

test("a link survives spaces, line breaks, percent-encoding and a full stop", async ({ game }) => {
  const [head, tail] = [fragment.slice(0, 30), fragment.slice(30)];
  const escaped = `#${fragment.slice(1).replaceAll(".", "%2E")}`;
  for (const link of [`${head} ${tail} `, `${head}%0D%0A${tail}`, escaped, `${fragment}.`]) {
    expect(await (await openLink(game, link)).state()).toMatchObject(shared);
  }
});

test("a link cut short says so, and opens no shorter game", async ({ game, page }) => {
  const own = await game.play(5);
  for (const length of [2, 30, fragment.length - 12, fragment.length - 1]) {
    await openLink(game, fragment.slice(0, length));
    await expect(page.getByRole("alert")).toHaveText(/incomplete/);
    expect(await game.state()).toEqual(own);
  }
});

test("the daily game goes by the player's own calendar, and is resumed", async ({
  browser,
  site,
}) => {
  const daily = async (timezoneId) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime("2027-03-01T23:30:00Z");
    const game = await new Player(page).open(site.origin);
    await game.set({ rules: "single", boardSize: 5 });
    await choose(game, "Daily game");
    await expect(sideTitle(game)).toHaveText(/Daily game/);
    const state = await game.play(5);
    await game.call("newGame");
    await choose(game, "Daily game");
    await expect.poll(game.state).toEqual(state);
    await page.close();
    return state;
  };
  const london = await daily("Europe/London");
  expect(london).toMatchObject({ seed: "daily-2027-03-01", rules: "classic", goal: 2048 });
  expect(await daily("America/Lima")).toEqual(london);
  expect((await daily("Asia/Shanghai")).seed).toBe("daily-2027-03-02");
});

test("the address chooses rules, size, seed and language, until the player does", async ({
  page,
}) => {
  const game = await new Player(page).open("/?rules=Single&size=5&seed=a%20b&lang=zh");
  const state = await game.play(4);
  expect([state.rules, state.board.length, state.seed]).toEqual(["single", 5, "a b"]);
  expect(await (await game.reload()).state()).toEqual(state);
  await choose(game, "设置", "规则和大小", "经典");
  await expect.poll(game.state).toMatchObject({ rules: "classic" });
  expect((await (await game.reload()).state()).rules).toBe("classic");
});

test("a daily's result is a few lines without a move, and its link starts the same game", async ({
  game,
  page,
  browser,
}) => {
  for (const day of ["2027-03-01", "2027-03-02"]) {
    await page.clock.setFixedTime(`${day}T12:00:00Z`);
    await choose(game, "Daily game");
    await expect(sideTitle(game)).toContainText(day);
    await game.play();
  }
  const { score, moveCount } = await game.state();
  await game.button("Share").tap();
  const lines = (await page.getByRole("textbox").inputValue()).split("\n");
  const link = lines.pop();
  expect(lines).toEqual([
    "2048 · Daily game, 2027-03-02",
    `${grouped(score)} points`,
    expect.stringContaining(`${moveCount} moves`),
    "🔥 2 days in a row",
  ]);
  await closeMenu(game);
  await choose(game, "Daily calendar");
  await expect(page.locator(".calendar button:has(.tile)")).toHaveText(["1", "2"]);

  const friend = await new Player(await browser.newPage()).open(link);
  expect(await friend.state()).toMatchObject({ seed: "daily-2027-03-02", moveCount: 0 });
  await expect(sideTitle(friend)).toContainText("Daily game");
  await friend.page.close();
});

test("after undoing moves in a finished daily, Share and the calendar give the same result", async ({
  game,
  page,
}) => {
  await choose(game, "Daily game");
  await expect(sideTitle(game)).toBeVisible();
  const { score } = await game.play();
  while ((await game.state()).score === score) await game.call("undo");
  await choose(game, "Share this game");
  await expect(page.getByRole("textbox")).toHaveValue(new RegExp(`\\n${grouped(score)} points`));
  await closeMenu(game);
  await choose(game, "Daily calendar");
  await expect(page.locator("dialog .main")).toContainText(`Today: ${grouped(score)} points`);
});
