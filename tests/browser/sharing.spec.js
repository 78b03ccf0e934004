import { execFileSync } from "node:child_process";
import { longGame, native } from "../support/native.js";
import { either, like, say, sayInChinese } from "../support/words.js";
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
import { expect, hostPage, test } from "./support/test.js";

const fragment = fixture("format-1/link.txt").trim();
const { bestScore: _, ...shared } = JSON.parse(fixture("format-1/state.json"));

async function openLink(game, link = fragment) {
  await game.page.goto("about:blank");
  return game.open(`/${link}`);
}

test("sharing gives the system's sheet a line and the link, and then offers a picture or a copy", async ({
  game,
  page,
  site,
}) => {
  const { record, score } = await game.play(30);
  await page.evaluate(() => {
    navigator.canShare = ({ files }) => files.every(({ type }) => type === "image/png");
    navigator.share = async ({ text, files }) => {
      const { width, height } = files ? await createImageBitmap(files[0]) : {};
      window.sent = { text, ...(files && { isSquare: width === height && width > 300 }) };
      throw new DOMException("", "AbortError");
    };
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await choose(game, say("share"));
  const tile = Math.max(...(await game.state()).board.flat());
  const text = `${say("shareMine", { score, tile })} ${say("beatOnSameTiles")}\n${site.origin}/#${record}`;
  const outcome = () => page.evaluate(() => [window.sent, window.copied]);
  await expect.poll(outcome).toEqual([{ text }, undefined]);
  await game.button(say("sendPicture")).press("Enter");
  await expect.poll(outcome).toEqual([{ text, isSquare: true }, undefined]);
  await game.button(say("copyIt")).click();
  await expect(page.getByRole("status")).toHaveText(say("copied"));
  expect(await page.evaluate(() => window.copied)).toBe(text);
});

test("in a frame without an address, Share gives no link, but text that the game opens", async ({
  page,
  site,
}) => {
  site.pages["/host"] = hostPage('<iframe width="380" height="700"></iframe>', "");
  await page.goto("/host");
  await page.locator("iframe").evaluate(async (frame) => {
    frame.srcdoc = await (await fetch("standalone.html")).text();
  });
  const frame = page.frameLocator("iframe");
  const { record } = await (await new Player(page, frame.locator("game-2048")).ready()).play(9);
  for (const name of [say("menu"), say("share")])
    await frame.getByRole("button", { name }).press("Enter");
  const text = await frame.getByRole("textbox").inputValue();
  expect(text).not.toMatch(/about:|http/);
  expect(native("replay", text.replaceAll("\n", " "))[0].record).toBe(record);
});

test("in a frame, a site that was built with SITE_URL shares that address", async ({
  page,
  site,
}, info) => {
  site.folder = info.outputPath("site");
  const env = { ...process.env, SITE: site.folder, SITE_URL: "https://example.org/2048" };
  execFileSync("node", ["--import", "tsx", "tools/build.ts"], { env });
  site.pages["/host"] = hostPage('<iframe src="/" width="380" height="700"></iframe>', "");
  await page.goto("/host");
  const frame = page.frameLocator("iframe");
  const { record } = await (await new Player(page, frame.locator("game-2048")).ready()).play(9);
  for (const name of [say("menu"), say("share")])
    await frame.getByRole("button", { name }).press("Enter");
  const text = await frame.getByRole("textbox").inputValue();
  expect(text.split("\n").at(-1)).toBe(`https://example.org/2048/#${record}`);
});

test("without a share sheet or a clipboard, a long link is in a field, in runs of under 250", async ({
  game,
  page,
}) => {
  await game.call("load", longGame(1000).record);
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }) && null);
  await choose(game, say("share"));
  await expect(page.getByRole("status")).toHaveText(like("copyByHand"));
  const link = (await page.getByRole("textbox").inputValue()).split("\n").at(-1);
  expect(link).not.toMatch(/[a-z\d]{250}/i);
  expect(native("replay", link)[0].moveCount).toBe(1000);
  expect(await (await openLink(game, new URL(link).hash)).moves()).toBe(1000);
});

test("a seed that is too long names the limit", async ({ page }) => {
  await new Player(page).open(`/?seed=${"x".repeat(257)}`);
  await expect(page.getByRole("alert")).toHaveText(say("seedTooLong", { limit: 256 }));
});

test("a link from a newer version has a button to reload", async ({ game, page }) => {
  await openLink(game, "#3.future");
  await expect(page.getByRole("alert")).toHaveText(like("newerRecord"));
  await Promise.all([page.waitForEvent("load"), game.button(say("reload")).click()]);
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
  await game.button(say("myGame")).click();
  await expect.poll(game.state).toEqual(own);
  expect(await (await game.reload()).state()).toEqual(own);
});

test("Escape closes the menu first, and then leaves a replay", async ({ game, page }) => {
  const own = await game.play(12);
  await choose(game, say("watch"));
  await expect.poll(game.moves).toBe(0);
  await choose(game, say("statistics"));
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
  await game.button(say("play")).click();
  await expect.poll(game.moves).toBeGreaterThan(4);
  await game.button(say("pause")).click();
  const paused = await game.moves();
  await page.waitForTimeout(600);
  expect(await game.moves()).toBe(paused);

  await game.button(say("playFromHere")).click();
  const taken = await game.play(20);
  expect([taken.moveCount, taken.bestScore]).toEqual([paused + 20, own.bestScore]);
  await expect(sideTitle(game)).toHaveText(like("link", "doesNotCount"));
  expect(await (await game.reload()).state()).toEqual(taken);
  expect((await savedGames(game)).map(({ record }) => record)).toContain(own.record);
  await expect(sideTitle(game)).toHaveText(like("doesNotCount"));
  await game.button(say("toSideGame")).tap();
  await game.button(say("myGame")).press("Enter");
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
  await game.button(say("sameSeed")).click();
  await expect.poll(game.state).toMatchObject({ seed: shared.seed, moveCount: 0, assisted: false });
  await expect(sideTitle(game)).toHaveText(like("^", "rival", "toBeat"));
  const { score } = await game.play();
  await expect(page.locator(".side-by-side dd").first()).toHaveText(grouped(score));
  await expect(game.part(".highlight")).toHaveText(
    either(...["youAreAhead", "friendIsAhead"].map((key) => like(key))),
  );
  await game.button(say("toSideGame")).click();
  await game.button(say("ownGame")).press("Enter");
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
  await expect(game.button(say("playFromHere"))).toBeDisabled();
  await page.getByRole("slider").fill("3");
  await expect(game.button(say("playFromHere"))).toBeEnabled();
});

test("a link survives spaces, line breaks, percent-encoding and a full stop", async ({ game }) => {
  const [head, tail] = [fragment.slice(0, 30), fragment.slice(30)];
  const escaped = `#${fragment.slice(1).replaceAll(".", "%2E")}`;
  for (const link of [`${head} ${tail} `, `${head}%0D%0A${tail}`, escaped, `${fragment}.`]) {
    expect(await (await openLink(game, link)).state()).toMatchObject(shared);
  }
});

test("a link opens with what trackers and chats put after it", async ({ game }) => {
  for (const ending of ["?fbclid=x", "&utm_source=x", "%20Can%20you", "#_=_"])
    expect(await (await openLink(game, fragment + ending)).state()).toMatchObject(shared);
});

test("a link cut short says so, and opens no shorter game", async ({ game, page }) => {
  const own = await game.play(5);
  for (const length of [2, 30, fragment.length - 12, fragment.length - 1]) {
    await openLink(game, fragment.slice(0, length));
    await expect(page.getByRole("alert")).toHaveText(like("incomplete"));
    expect(await game.state()).toEqual(own);
  }
});

test("the address chooses rules, size, seed and language, until the player does", async ({
  page,
}) => {
  const game = await new Player(page).open("/?rules=Single&size=5&seed=a%20b&lang=zh");
  const state = await game.play(4);
  expect([state.rules, state.board.length, state.seed]).toEqual(["single", 5, "a b"]);
  expect(await (await game.reload()).state()).toEqual(state);
  await choose(game, sayInChinese("settings"), sayInChinese("kinds"), sayInChinese("classic"));
  await expect.poll(game.state).toMatchObject({ rules: "classic" });
  expect((await (await game.reload()).state()).rules).toBe("classic");
});
