import {
  exportBackup,
  fixture,
  importBackup,
  restart,
  savedGames,
  statistics,
  storageOf,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

const clean = fixture("format-1/backup.json");
const records = async (game) => (await savedGames(game)).map(({ record }) => record);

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

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const utf16 = (text) => Buffer.from(text, "utf16le");
const resaved = {
  "a BOM and CRLF": `\uFEFF${clean.replaceAll("\n", "\r\n")}\r\n\r\n`,
  "tabs and sorted keys": JSON.stringify(JSON.parse(clean), sorted, "\t"),
  "one line of ASCII": JSON.stringify(JSON.parse(clean)).replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  ),
  "UTF-16": utf16(`\uFEFF${clean}`),
  "big-endian UTF-16": utf16(`\uFEFF${clean}`).swap16(),
  "UTF-16 without a BOM": utf16(clean),
  "Windows-1252": Buffer.from(clean, "latin1"),
};
for (const [form, content] of Object.entries(resaved)) {
  test(`a backup saved again with ${form} gives the same games`, async ({ game }) => {
    await importBackup(game, content);
    expect(await savedGames(game)).toEqual(
      expect.arrayContaining(
        JSON.parse(clean).games.map((saved) => expect.objectContaining(saved)),
      ),
    );
  });
}

test("a bad file is refused whole, with the cause", async ({ game }) => {
  await game.play(5);
  const before = await storageOf(game);
  const edited = (edit) => {
    const backup = JSON.parse(clean);
    edit(backup);
    return JSON.stringify(backup);
  };
  for (const [content, cause] of [
    ["", /not JSON/],
    [clean.slice(0, -40), /cut short/],
    ["[1, 2]", /not a backup/],
    [edited((backup) => Object.assign(backup, { version: 2 })), /newer version/],
    [edited((backup) => Object.assign(backup, { games: 3 })), /“games”/],
    [edited((backup) => Object.assign(backup.games[1], { date: "soon" })), /Game 2: .*“date”/],
    [
      edited(({ games }) => Object.assign(games[3], { record: "1.classic.4" })),
      /Game 4: .*incomplete/,
    ],
    [clean.padEnd(20_000_001), /at most 20 MB/],
  ]) {
    expect(await importBackup(game, content)).toMatch(cause);
  }
  expect(await storageOf(game)).toEqual(before);
});

test("importing merges: the longer copy wins, and diverged copies are both kept", async ({
  game,
}) => {
  await game.call("newGame", { seed: "race" });
  await game.play(6);
  const early = await exportBackup(game);
  await game.call("move", "up");
  const [late, lateRecord] = [await exportBackup(game), (await game.state()).record];
  await importBackup(game, early);
  expect(await records(game)).toEqual([lateRecord]);

  await restart(game);
  await importBackup(game, early);
  await importBackup(game, late);
  expect((await game.state()).record).toBe(lateRecord);

  await game.call("undo");
  await game.call("move", "left");
  const { record } = await game.state();
  expect(await importBackup(game, late)).toMatch(/: 1\./);
  expect(await importBackup(game, late)).toMatch(/: 0\./);
  expect((await records(game)).sort()).toEqual([record, lateRecord].sort());
  expect((await game.state()).record).toBe(record);
});
