import { exportBackup, fixture, importBackup, statistics, storageOf } from "./support/site.js";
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
