import { readFileSync } from "node:fs";
import { fixture, jsonFixture } from "../support/fixtures.js";
import { verseOf } from "../support/replays.js";
import { Device, engine, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

const record = await friendsGame("elsewhere", 80);
const verse = await engine.inspect(record, verseOf);
const fileOf = (name) => new Blob([readFileSync(`tests/fixtures/replays/${name}`)]);

async function opened(given = verse) {
  const tab = await new Device().open();
  const own = await tab.play(3);
  await tab.page.openGame(given);
  return { tab, own };
}

test("format 2 opens as it was written: as a link, and in a backup", async () => {
  const state = jsonFixture("format-2/state.json");
  expect((await new Device().open({ link: fixture("format-2/link.txt") })).state).toEqual(state);
  const tab = await new Device().open();
  await tab.import(fixture("format-2/backup.json"));
  await tab.page.reopen((await tab.page.games())[0].id);
  expect(tab.state).toEqual(state);
});

test("a file of either app gives the same record as its game", async () => {
  for (const name of ["verse.vrs", "andstatus.json"])
    expect((await opened(fileOf(name))).tab.state.record).toBe(
      jsonFixture("format-2/state.json").record,
    );
});

test("a replay has its game's board and score, and cannot pass for a game of a seed", async () => {
  const [tab, original] = [await new Device().embed(), await new Device().embed()];
  await original.load(record);
  await tab.load(`\uFEFF ${verse}\r\n`);
  const { board, score } = original.state;
  expect(tab.state).toMatchObject({
    board,
    score,
    seed: "",
    startBoard: { length: 4 },
    bestScore: 0,
  });
});

test("it opens on the side, is listed once however often it is opened, and never counts", async () => {
  const { tab, own } = await opened();
  await tab.seek(10);
  await tab.goHome();
  await tab.page.openGame(verse);
  await tab.seek(10);
  await tab.goHome();
  const later = await tab.reload();
  expect(later.state).toEqual(own);
  expect((await later.page.games()).filter((row) => row.isFromElsewhere)).toMatchObject([
    { moves: 80, counts: false },
  ]);
  expect((await later.figures())[0]).toBe(1);
});

test("playing on from a move leaves the whole game to come back to, and can be shared", async () => {
  const { tab } = await opened();
  const whole = tab.state.record;
  await tab.seek(20);
  const mine = await tab.play(9, ["up", "right", "down", "left"]);
  expect((await new Device().open({ link: mine.record })).state.board).toEqual(mine.board);
  await tab.goBack();
  await tab.seek(80);
  expect([tab.side.title, tab.state.record]).toEqual(["elsewhere", whole]);
  expect((await tab.page.games()).filter((row) => row.isFromElsewhere)).toHaveLength(2);
});

test("a bad replay is refused with its cause and its move, and nothing changes", async () => {
  const tab = await new Device().open();
  const before = await tab.play(3);
  for (const [given, error] of [
    [verse.slice(0, -1), /cut off at move 80/],
    [verse.replace("4x4", "2x4"), /board is 2×4/],
    [new Blob(["hello"]), /not a replay/],
    [{ size: 2e9 }, /at most 100 MB/],
  ]) {
    await expect(tab.page.openGame(given)).rejects.toThrow(error);
  }
  expect(tab.state).toEqual(before);
});

test("ten megabytes of junk are no game", async () => {
  const tab = await new Device().open();
  await expect(tab.page.openGame("junk ".repeat(2e6))).rejects.toThrow("not the record of a game");
});

test("the coach's own file answers in Node, and names a bad board", async () => {
  const coach = await (await import("../../dist/coach.js")).createCoach();
  expect(await coach.hint({ board: "0 0 0 0/4 2 0 0/32 2 0 0/512 8 4 0" })).toMatchObject({
    direction: "down",
    why: expect.stringMatching(/^Down /),
  });
  expect(await coach.review(verse)).toEqual(await coach.review(record));
  await expect(coach.hint({ board: [2, 4] })).rejects.toThrow(/cells, not 2/);
  await expect(coach.hint({})).rejects.toThrow(/Expected a board/);
});
