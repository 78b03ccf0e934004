import { Player } from "./support/player.js";
import { choose, closeMenu, fixture, savedGames, storageOf } from "./support/site.js";
import { expect, test } from "./support/test.js";

const fragment = fixture("format-1/link.txt").trim();
const { bestScore: _, ...shared } = JSON.parse(fixture("format-1/state.json"));

async function openLink(game, link = fragment) {
  await game.page.goto("about:blank");
  return game.open(`/${link}`);
}

test("sharing uses the system's sheet, else the clipboard, else a field", async ({
  game,
  page,
  site,
}) => {
  const link = `${site.origin}/#${(await game.play(9)).record}`;
  await page.evaluate(() => {
    navigator.share = async ({ url }) => Object.assign(window, { sent: url });
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await choose(game, "Share this game");
  expect(await page.evaluate(() => [window.sent, window.copied])).toEqual([link, undefined]);
  await page.evaluate(() => Object.assign(navigator, { share: undefined }) && null);
  await game.button("Share this game").click();
  await expect(page.getByRole("status")).toHaveText("The link is copied.");
  expect(await page.evaluate(() => window.copied)).toBe(link);
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }) && null);
  await game.button("Share this game").click();
  await expect(page.getByLabel("Copy this link")).toHaveValue(link);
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
  await expect(page.getByRole("alert")).toHaveText(/under Recent games/);
  expect(await (await game.reload()).state()).toEqual(taken);
  expect((await savedGames(game)).map(({ record }) => record)).toContain(own.record);
});

test("a finished game can be taken over only where a move is left", async ({ game, page }) => {
  await openLink(game, `#${(await game.play()).record}`);
  await expect(game.button("Play from here")).toBeDisabled();
  await page.getByRole("slider").fill("3");
  await expect(game.button("Play from here")).toBeEnabled();
});

test("playing on from the end of one's own replay continues that game", async ({ game, page }) => {
  await game.play(20);
  await choose(game, "Watch the replay");
  await page.getByRole("slider").fill("20");
  const { score, bestScore } = await game.play(20);
  expect(bestScore).toBe(score);
  expect(await savedGames(game)).toHaveLength(1);
});

test("trying the same seed starts a game of one's own", async ({ game }) => {
  await openLink(game);
  await game.button("Play from the start").click();
  await expect.poll(game.state).toMatchObject({ seed: shared.seed, moveCount: 0, assisted: false });
  const { score, bestScore } = await game.play(20);
  expect(bestScore).toBe(score);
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
    await expect(page.getByRole("alert")).toHaveText(/Daily game/);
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
  await game.button("经典").click();
  expect((await (await game.reload()).state()).rules).toBe("classic");
});
