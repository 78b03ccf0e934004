import { backupOf } from "../support/backups.js";
import {
  choose,
  exportBackup,
  fillStorage,
  fixture,
  importBackup,
  statistics,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const clean = fixture("format-1/backup.json");

test("the backup of format 1 restores everything, and exports again the same", async ({ game }) => {
  expect(await importBackup(game, clean)).toMatch(/Imported.*4/);
  expect(await game.state()).toMatchObject(JSON.parse(fixture("format-1/state.json")));
  expect(await statistics(game)).toEqual(JSON.parse(fixture("format-1/statistics.json")));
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
    [clean.slice(0, -40), /not JSON, or it was cut short/],
    ["[1, 2]", /not a backup/],
    [clean.replace('"version": 1', '"version": 2'), /newer version/],
    [clean.replace(/"date": "/, "$&soon"), /Game 1: .*“date”/],
    [clean.replace(".5162f688", ""), /Game 1: .*incomplete/],
  ]) {
    expect(await importBackup(game, content)).toMatch(cause);
  }
  expect(await storageOf(game)).toEqual(before);
});

test("a long import shows progress, and can be cancelled", async ({ game, page }) => {
  const before = await storageOf(game);
  await choose(game, "Backup");
  await game.element.evaluate((element) => {
    const cancelOnceItMoves = () => element.querySelector("progress[value] + button")?.click();
    new MutationObserver(cancelOnceItMoves).observe(element, { attributes: true, subtree: true });
  });
  const buffer = Buffer.from(await backupOf(10_000));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("status")).toHaveText("Nothing was imported.");
  expect(await storageOf(game)).toEqual(before);
});

test("an import that does not fit the real storage is refused whole", async ({ game, page }) => {
  await game.play();
  await game.call("newGame");
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(9000)));
  await page.evaluate(fillStorage);
  await page.evaluate(() => localStorage.removeItem("room"));
  const digest = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .map(([key, text]) => key + text.slice(0, 999))
        .sort(),
    );
  const before = await digest();
  expect(await importBackup(game, await backupOf(100))).toMatch(/^Nothing was imported.*no room/);
  expect(await digest()).toEqual(before);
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
    await choose(game, "Backup", "Export a file");
    await expect.poll(() => page.evaluate("window.sent")).toBe("2048-backup-2027-03-02.json");
  });
});
