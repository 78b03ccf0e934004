import { backupOf } from "../support/backups.js";
import { like, say } from "../support/words.js";
import { Player } from "./support/player.js";
import {
  choose,
  exportBackup,
  fixture,
  formatOneStatistics,
  importBackup,
  limitStorage,
  restart,
  savedGames,
  statistics,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const clean = fixture("format-1/backup.json");

test("the backup of format 1 restores everything, and exports again the same", async ({ game }) => {
  expect(await importBackup(game, clean)).toMatch(/Imported.*4/);
  expect(await game.state()).toMatchObject(JSON.parse(fixture("format-1/state.json")));
  expect(await statistics(game)).toEqual(formatOneStatistics);
  const { games, ...rest } = JSON.parse(clean);
  expect(JSON.parse(await exportBackup(game))).toEqual({
    ...rest,
    games: expect.arrayContaining(games),
  });
});

test("a bad file is refused whole, in the player's words", async ({ game }) => {
  await game.play(5);
  const before = await storageOf(game);
  for (const [content, cause] of [
    [clean.slice(0, -40), like("notJson")],
    ["[1, 2]", like("foreign")],
    [clean.replace('"version": 1', '"version": 2'), like("newerFile")],
    [clean.replace(/"date": "/, "$&soon"), /Game 1: .*“date”/],
    [clean.replace(".5162f688", ""), like(["inGame", { number: 1, reason: say("incomplete") }])],
  ]) {
    expect(await importBackup(game, content)).toMatch(cause);
  }
  expect(await storageOf(game)).toEqual(before);
});

test("a long import shows progress, and can be cancelled", async ({ game, page }) => {
  const before = await storageOf(game);
  await choose(game, say("backup"));
  await game.element.evaluate((element) => {
    const cancelOnceItMoves = () => element.querySelector("progress[value] + button")?.click();
    new MutationObserver(cancelOnceItMoves).observe(element, { attributes: true, subtree: true });
  });
  const buffer = Buffer.from(await backupOf(10_000));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("status")).toHaveText(say("refused", { reason: "" }));
  expect(await storageOf(game)).toEqual(before);
});

test("an import that does not fit the real storage is refused whole", async ({ page, site }) => {
  await limitStorage(page, site, 200_000);
  const game = await new Player(page).open("/");
  await game.play(5);
  const before = await storageOf(game);
  expect(await importBackup(game, await backupOf(3000))).toMatch(
    like("^", ["refused", { reason: say("noRoom") }]),
  );
  expect(await storageOf(game)).toEqual(before);
});

test("an import of 4,000 games outlasts a second tab, and a setting changed there", {
  tag: "@variant",
}, async ({ game, context }) => {
  const importing = importBackup(game, await backupOf(4000));
  await game.page.getByRole("progressbar").waitFor();
  const other = await new Player(await context.newPage()).open("/");
  await other.page.evaluate(() => localStorage.setItem("game-2048:settings", '{"theme":"dark"}'));
  expect(await importing).toMatch(/: 4000\./);
  expect((await statistics(other))[0]).toBe(4000);
});

test("an export of 12,000 games fits into an empty browser", { tag: "@variant" }, async ({
  game,
  browser,
  site,
}) => {
  await importBackup(game, await backupOf(12_000));
  const empty = await new Player(await browser.newPage()).open(site.origin);
  expect(await importBackup(empty, await exportBackup(game))).toMatch(/: 12000\./);
  expect((await statistics(empty))[0]).toBe(12_000);
  await empty.page.close();
});

test("a browser inside an app, with no downloads, clipboard or service worker, can copy and paste", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["serviceWorker", "clipboard"]) delete Navigator.prototype[name];
  });
  const game = await new Player(page).open("/");
  const before = await game.play(12);
  await choose(game, say("backup"), say("asText"), say("copyBackup"));
  await expect(page.getByRole("status")).toHaveText(like("copyByHand"));
  const text = await page.getByRole("textbox").inputValue();
  await choose(await restart(game), say("backup"), say("asText"));
  await page.getByRole("textbox").fill(`\n ${text.replaceAll("\n", "\r\n")} `);
  await game.button(say("importText")).click();
  await expect(page.getByRole("status")).toHaveText(like(["imported", { count: 1 }]));
  expect([await game.state(), await savedGames(game)]).toEqual([before, [expect.anything()]]);
});

test("Android's share sheet, which says yes to JSON and then refuses it, is called once", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    let hasTap = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const isTaken = hasTap && file.type === "text/plain" && file.name.endsWith(".txt");
      hasTap = false;
      if (!isTaken) throw new DOMException("Permission denied", "NotAllowedError");
      window.sent = await file.text();
    };
  });
  const { record } = await game.play(3);
  await choose(game, say("backup"), say("export"));
  await expect.poll(() => page.evaluate("window.sent")).toContain(record);
});

test("Safari, which copies only within the tap itself, copies the backup", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    const inTap = (write) => async (given) => {
      if (window.event?.type !== "click") throw new DOMException("Denied", "NotAllowedError");
      window.copied = await write(given);
    };
    navigator.clipboard.writeText = inTap((text) => text);
    navigator.clipboard.write = inTap(async ([item]) => (await item.getType("text/plain")).text());
  });
  const { record } = await game.play(3);
  await choose(game, say("backup"), say("asText"), say("copyBackup"));
  await expect(page.getByRole("status")).toHaveText(like("backupCopied"));
  expect(await page.evaluate("copied")).toContain(record);
});

test.describe("at 00:30 in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("an installed app exports through the share sheet, under today's date", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-01T23:30:00Z");
    await page.evaluate(() => {
      window.matchMedia = (query) => ({ matches: query.includes("standalone") });
      navigator.canShare = () => true;
      navigator.share = async ({ files }) =>
        Object.assign(window, { sent: files[0].name }) && undefined;
    });
    await choose(game, say("backup"), say("export"));
    await expect.poll(() => page.evaluate("window.sent")).toBe("2048-backup-2027-03-02.txt");
  });
});
