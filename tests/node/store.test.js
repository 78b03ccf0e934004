import { jsonFixture } from "../support/fixtures.js";
import { Device, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

test("the save of format 1 opens whole", async () => {
  const tab = await new Device(jsonFixture("format-1/save.json")).open();
  expect(tab.state).toMatchObject(jsonFixture("format-1/state.json"));
  expect(await tab.figures()).toEqual(jsonFixture("format-1/statistics.json"));
  expect((await tab.set({ rules: "single", boardSize: 5 })).moveCount).toBe(40);
});

test("when space runs short the oldest finished game goes first, and still counts", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const tab = await new Device().open();
  const records = [];
  for (const [seed, moves] of Object.entries({ a: 20, b: Infinity, c: Infinity })) {
    await tab.newGame({ seed });
    records.push((await tab.play(moves)).record);
    t.mock.timers.tick(1000);
  }
  await tab.newGame({ boardSize: 6, seed: "d" });
  await tab.play(1);
  tab.device.fill();
  const { record } = await tab.play(60);
  expect(tab.device.records).toEqual([records[0], null, records[2], record]);
  expect(tab.heard).not.toContain("notKept");
  await tab.set({ boardSize: 4 });
  expect((await tab.figures())[0]).toBe(3);
});

const damages = {
  "cut short": [(text) => text.slice(0, -9), "unreadable"],
  "another program's": [() => '{"grid":{"size":4},"score":12}', "unreadable"],
  "just null": [() => "null", "unreadable"],
  "from a newer version": [(text) => text.replace('"version":1', '"version":2'), "newerSave"],
};
for (const [name, [damage, trouble]] of Object.entries(damages)) {
  test(`a save that is ${name} is set aside`, async () => {
    const first = await new Device().open();
    await first.play(10);
    const entries = Object.entries(first.device.items).map(([key, text]) => [key, damage(text)]);
    const tab = await new Device(Object.fromEntries(entries)).open();
    expect(tab.heard).toContain(trouble);
    expect((await tab.play(5)).moveIndex).toBe(5);
    expect(Object.values(tab.device.items)).toEqual(
      expect.arrayContaining(entries.map(([, text]) => text)),
    );
  });
}

test("a damaged index is rebuilt from the games", async () => {
  const tab = await new Device().open();
  const before = await tab.play(30);
  tab.device.put("game-2048", "{");
  expect((await tab.reload()).state).toEqual(before);
});

test("a damaged record is set aside", async () => {
  const first = await new Device().open();
  const { bestScore } = await first.play(30);
  const mistyped = JSON.stringify(first.device.items).replace("1.classic.4", "1.classic.5");
  const tab = await new Device(JSON.parse(mistyped)).open();
  expect(tab.heard).toEqual(["unreadable"]);
  expect(tab.state).toMatchObject({ moveCount: 0, bestScore });
  expect(JSON.stringify(tab.device.items)).toContain("1.classic.5");
});

test("an unread save is not overwritten even when there is no room to move it", async () => {
  const text = "?".repeat(5000);
  const device = new Device({ "game-2048": text });
  device.fill();
  await (await device.open()).play(5);
  expect(device.items["game-2048"]).toBe(text);
});

test("a finished game counts once, and other people's games never do", async () => {
  let tab = await new Device().open();
  await tab.newGame({ goal: 16, seed: "mine" });
  const clean = await tab.play(30);
  await tab.undo();
  const { score } = await tab.play();
  tab = await (await tab.reload()).reload();
  expect(await tab.figures()).toEqual([1, 1, score, clean.score]);

  await tab.load(await friendsGame("theirs", Infinity));
  await tab.setUp("8192 8192");
  await tab.move("left");
  expect(await tab.figures()).toEqual([1, 1, score, clean.score]);
});

test("a saved game from the initial board goes on, and one from another does not", async () => {
  const device = new Device();
  const open = (initialBoard) => device.embed({ storageKey: "lesson", initialBoard });
  const played = await (await open("8 8 0 / 0 0 0 / 0 0 2")).play(3);
  expect((await open("8 4 0 / 0 0 0 / 0 0 2")).state.moveCount).toBe(0);
  expect((await open("8 8 0 / 0 0 0 / 0 0 2")).state).toEqual(played);
});
