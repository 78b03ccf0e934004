import { dice } from "../support/dice.js";
import { sample } from "../support/sweep.js";
import { Device, engine } from "./support/device.js";
import { refuse } from "./support/storage.js";
import { expect, test } from "./support/test.js";

async function twoTabs() {
  const one = await new Device().open();
  await one.newGame({ seed: "race" });
  await one.play(6);
  return [one, await one.device.open()];
}

test("a tab that wakes up goes on from the 30 moves that it has missed", async () => {
  const [one, other] = await twoTabs();
  const played = await one.play(30);
  expect(await other.catchUp()).toEqual(played);
  await other.play(1);
  expect((await one.catchUp()).moveIndex).toBe(37);
  expect(await one.device.games()).toHaveLength(1);
});

test("a busy tab's move erases none of the 30 that it has not seen, nor their best", async () => {
  const [one, busy] = await twoTabs();
  const { record, bestScore } = await one.play(30);
  await one.device.content();
  await busy.play(3, ["up", "right", "left"]);
  expect((await one.device.records()).sort()).toEqual([record, busy.state.record].sort());
  expect((await busy.catchUp()).bestScore).toBe(bestScore);
  expect((await busy.figures())[0]).toBe(1);
});

test("a tab that only watches writes nothing", async () => {
  const [one, watcher] = await twoTabs();
  let saves = 0;
  watcher.game.listeners.add({ saved: () => saves++ });
  for (let turn = 0; turn < 10; turn++) {
    const played = await one.play(3);
    expect(await watcher.catchUp()).toEqual(played);
  }
  expect(saves).toBe(0);
});

test("a busy tab that plays another kind does not lose track of my game", async () => {
  const [one, busy] = await twoTabs();
  await busy.set({ boardSize: 5 });
  const { record } = await one.play(30);
  await busy.play(2);
  expect((await one.device.open({}, { boardSize: 4 })).state.record).toBe(record);
});

test("a game that another tab has moved in since it was listed is deleted", async () => {
  const [one, other] = await twoTabs();
  const [row] = await one.page.games();
  await other.play(2);
  await one.page.remove(row.id);
  expect([await one.page.games(), one.state.moveCount, (await other.catchUp()).moveCount]).toEqual([
    [],
    0,
    0,
  ]);
});

const holds = (saved, record) =>
  saved && ["same", "earlier"].includes(engine.relate(record, saved));

/**
 * Three tabs move, import, delete and erase, and hear of each other only now and then. The model is
 * the list of positions that must still be in the database. The write of that number fails.
 * Resolves to how many writes there were.
 */
async function playOut(seed, steps, failing) {
  const { roll, pick } = dice(seed);
  const tabs = await twoTabs();
  const { device } = tabs[0];
  tabs.push(await device.open());
  const backups = [await tabs[0].export()];
  let owed = [tabs[0].state.record];
  let [writes, games] = [0, 0];
  device.beforeWrite = () => writes++ === failing && refuse();

  const allCatchUp = async () => {
    // The second round reads what the first has made up for.
    for (const tab of [...tabs, ...tabs]) await tab.catchUp();
  };
  /** Work on many games is all or nothing, and says which. Resolves to whether it was done. */
  const asOne = async (tab, work) => {
    await allCatchUp();
    const before = await device.records();
    const isDone = await work(tab).then(
      (result) => !result?.refusal,
      () => false,
    );
    if (!isDone) expect(await device.records()).toEqual(before);
    return isDone;
  };
  const move = async (tab) => {
    if (tab.state.moveCount === 0) await tab.newGame({ seed: `${++games}` });
    owed.push(
      (await tab.play(1 + roll(3), pick([undefined, ["up", "right", "down", "left"]]))).record,
    );
  };
  const actions = [
    ...Array(4).fill(move),
    (tab) => tab.catchUp(),
    (tab) => tab.newGame({ seed: `${++games}` }),
    async (tab) => backups.push(await tab.export()),
    async (tab) => {
      const backup = pick(backups);
      if (!(await asOne(tab, () => tab.import(backup)))) return;
      owed.push(
        ...JSON.parse(backup)
          .games.filter((it) => it.summary.moves)
          .map((it) => it.record),
      );
    },
    async (tab) => {
      await allCatchUp();
      const game = pick((await device.games()).filter(({ summary }) => summary.moves));
      if (!game || !(await asOne(tab, () => tab.page.remove(game.id)))) return;
      await allCatchUp();
      expect(await device.records()).not.toContain(game.record);
      owed = owed.filter((record) => !holds(game.record, record));
    },
    async (tab) => {
      if (roll(2) || !(await asOne(tab, () => tab.page.eraseAll()))) return;
      await allCatchUp();
      expect((await device.games()).filter(({ summary }) => summary.moves)).toEqual([]);
      owed = [];
    },
  ];
  for (let step = 0; step < steps; step++) {
    await pick(actions)(pick(tabs));
    await device.content();
  }
  const total = writes;
  device.beforeWrite = () => {};
  await allCatchUp();
  const saved = await device.records();
  const lost = owed.filter((record) => !saved.some((it) => holds(it, record)));
  expect(lost, `write ${failing} failed`).toEqual([]);
  return total;
}

for (let seed = 1; seed <= 6; seed++) {
  test(`however late tabs hear of each other, nothing is lost: seed ${seed}`, async () => {
    expect(await playOut(seed, 100)).toBeGreaterThan(100);
  });
}

test("nothing is lost whichever write fails", async () => {
  const writes = [...Array(await playOut(7, 40)).keys()];
  for (const failing of sample(writes, 20)) await playOut(7, 40, failing);
});
