import { dice } from "../support/dice.js";
import { Device, engine } from "./support/device.js";
import { expect, test } from "./support/test.js";

async function twoTabs() {
  const one = await new Device().open();
  await one.newGame({ seed: "race" });
  await one.play(6);
  return [one, await one.device.open()];
}

test("30 moves in one tab, then one in a tab that missed the events: none is lost", async () => {
  const [one, other] = await twoTabs();
  const { bestScore } = await one.play(30);
  expect(other.state.moveIndex).toBe(6);
  await other.move("up");
  expect(other.state.moveIndex).toBe(37);
  expect(other.state.bestScore).toBeGreaterThanOrEqual(bestScore);
  expect((await one.catchUp()).moveIndex).toBe(37);
});

test("when two tabs write at the same moment, both games are kept", async () => {
  const [one, other] = await twoTabs();
  other.freeze();
  await one.move("up");
  await other.move("left");
  const records = [one.state.record, other.state.record];
  for (const tab of [one, other]) await tab.catchUp();
  expect(one.device.records.sort()).toEqual(records.sort());
});

test("a busy tab's move erases none of the 30 that it has not seen, nor their best", async () => {
  const [one, busy] = await twoTabs();
  busy.freeze();
  const written = [];
  one.device.beforeWrite = (key) => written.push(key);
  const { record, bestScore } = await one.play(30);
  await busy.move("up");
  expect(one.device.records.sort()).toEqual([record, busy.state.record].sort());
  busy.stale = undefined;
  for (const key of written) busy.game.catchUp(key); // the events arrive
  expect((await busy.catchUp()).bestScore).toBe(bestScore);
  expect((await busy.figures())[0]).toBe(1);
});

test("a tab that only watches writes nothing, so it cannot put back an older best", async () => {
  const [one, watcher] = await twoTabs();
  watcher.freeze();
  const writes = [];
  one.device.beforeWrite = (key, text) => writes.push([key, text]);
  const played = await one.play(30);
  for (const [key, text] of writes.splice(0)) {
    if (text === undefined) watcher.stale.delete(key);
    else watcher.stale.set(key, text);
    watcher.game.catchUp(key);
    await watcher.game.run(() => {});
  }
  expect(writes).toEqual([]);
  expect(watcher.state).toEqual(played);
});

test("a busy tab that plays another kind does not lose track of my game", async () => {
  const [one, busy] = await twoTabs();
  await busy.set({ boardSize: 5 });
  busy.freeze();
  const { record } = await one.play(30);
  await busy.play(2);
  expect((await one.device.open({}, { boardSize: 4 })).state.record).toBe(record);
});

test("a game that the first release rewrites under its id is followed", async () => {
  const [tab] = await twoTabs();
  const elsewhere = await new Device(tab.device.items).open();
  const { record } = await elsewhere.play(4);
  const { id } = tab.device.games[0];
  tab.device.put(`game-2048:game:${id}`, JSON.stringify({ ...elsewhere.device.games[0], id }));
  expect((await tab.catchUp()).record).toBe(record);
});

for (let seed = 1; seed <= 10; seed++) {
  test(`however late tabs hear of each other, no move is lost: seed ${seed}`, async () => {
    const { roll, pick } = dice(seed);
    const tabs = await twoTabs();
    tabs.push(await tabs[0].device.open());
    const played = [];
    for (let step = 0; step < 60; step++) {
      const tab = pick(tabs);
      if (roll(3) === 0) await tab.catchUp();
      else if (!tab.stale) tab.freeze();
      if (roll(12) === 0) await tab.game.pressNewGame();
      played.push(
        (await tab.play(1 + roll(3), pick([undefined, ["up", "right", "down", "left"]]))).record,
      );
    }
    const kept = tabs[0].device.records;
    const isKept = (record) =>
      kept.some((it) => ["same", "earlier"].includes(engine.relate(record, it)));
    expect(played.filter((record) => !isKept(record))).toEqual([]);
  });
}
