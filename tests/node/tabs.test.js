import { dice } from "../support/dice.js";
import { sample } from "../support/sweep.js";
import { Device, engine } from "./support/device.js";
import { hurried, refuse } from "./support/storage.js";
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
  watcher.game.listen({ saved: () => saves++ });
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

/** What each screen says, as a count of games. */
const screens = [
  async (tab) => (await tab.page.games()).length,
  async (tab) => (await tab.statistics()).reduce((sum, { games }) => sum + games, 0),
  async (tab) => playedFamilies(JSON.parse(await tab.export()).games).size,
];
const familyOf = ({ id }) => id.split("-")[0];
const playedFamilies = (games) => new Set(games.filter((it) => it.summary.moves).map(familyOf));

/**
 * Three tabs move, import, delete and erase, and hear of each other only now and then. The model is
 * the list of positions that must still be in the database. `faults` has the number of the write that
 * fails, or of the read that fails, is late or never ends. Resolves to how many of each there were.
 */
async function playOut(seed, steps, faults = {}) {
  const { roll, pick } = dice(seed);
  const tabs = await twoTabs();
  const { device } = tabs[0];
  tabs.push(await device.open());
  const backups = [await tabs[0].export()];
  const where = JSON.stringify(faults);
  let owed = [tabs[0].state.record];
  let [writes, reads, games, hasFailed] = [0, 0, 0, false];
  let stall;
  device.beforeWrite = () => writes++ === faults.failedWrite && refuse();
  device.beforeRead = () => {
    const read = reads++;
    hasFailed ||= read === faults.failedRead || read === faults.endlessRead;
    if (read === faults.failedRead) refuse();
    // The first outlasts the patience of play, and the second that of a screen too.
    const wait = { [faults.lateRead]: 3000, [faults.endlessRead]: 25_000 }[read];
    if (wait) stall = new Promise((resolve) => setTimeout(resolve, wait));
    return wait && stall;
  };

  const allCatchUp = async () => {
    // Each round reads what the one before has made up for.
    for (const _ of [1, 2, 3]) {
      for (const tab of tabs) await tab.catchUp();
      await stall;
    }
  };
  /** Only the read that was made to fail may go without an answer. */
  const answerOf = (reading) => {
    hasFailed = false;
    return reading.catch(({ refusal }) =>
      expect([refusal, hasFailed], where).toEqual(["notRead", true]),
    );
  };
  /** Work on many games is all or nothing, and says which. Resolves to whether it was done. */
  const asOne = async (tab, work) => {
    await allCatchUp();
    const before = await device.records();
    const isDone = await work(tab).then(
      (result) => !result?.refusal,
      () => false,
    );
    if (!isDone) expect(await device.records(), where).toEqual(before);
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
    async (tab) => {
      const backup = await answerOf(tab.export());
      if (!backup) return;
      const saved = JSON.parse(backup).games.map(({ record }) => record);
      expect(
        owed.filter((record) => !saved.some((it) => holds(it, record))),
        where,
      ).toEqual([]);
      backups.push(backup);
    },
    async (tab) => {
      await allCatchUp();
      const truth = playedFamilies(await device.games()).size;
      for (const count of screens)
        expect([truth, undefined], where).toContain(await answerOf(count(tab)));
    },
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
      const saved = (await device.games()).filter(({ summary }) => summary.moves);
      const game = pick(saved.sort((a, b) => a.record.localeCompare(b.record)));
      if (!game || !(await asOne(tab, () => tab.page.remove(game.id)))) return;
      await allCatchUp();
      expect(playedFamilies(await device.games()), where).not.toContain(familyOf(game));
      owed = owed.filter((record) => engine.relate(game.record, record) === "unrelated");
    },
    async (tab) => {
      if (roll(2) || !(await asOne(tab, () => tab.page.eraseAll()))) return;
      await allCatchUp();
      expect(playedFamilies(await device.games()).size, where).toBe(0);
      owed = [];
    },
  ];
  for (let step = 0; step < steps; step++) {
    await pick(actions)(pick(tabs));
    await device.content();
  }
  const totals = { writes, reads };
  Object.assign(device, { beforeWrite() {}, beforeRead() {} });
  await allCatchUp();
  const saved = await device.records();
  const lost = owed.filter((record) => !saved.some((it) => holds(it, record)));
  expect(lost, where).toEqual([]);
  return totals;
}

for (let seed = 1; seed <= 6; seed++) {
  test(`however late tabs hear of each other, nothing is lost: seed ${seed}`, async () => {
    expect((await playOut(seed, 100)).writes).toBeGreaterThan(100);
  });
}

const totals = await playOut(7, 40);
for (const fault of ["failedWrite", "failedRead", "lateRead", "endlessRead"]) {
  test(`nothing is lost and no screen lies, wherever there is a ${fault}`, async () => {
    const numbers = [...Array(fault === "failedWrite" ? totals.writes : totals.reads).keys()];
    for (const number of sample(numbers, fault === "failedWrite" ? 20 : 6))
      await hurried(() => playOut(7, 40, { [fault]: number }));
  });
}
