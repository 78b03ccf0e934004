import { backupOf } from "../support/backups.js";
import { dice } from "../support/dice.js";
import { fixture } from "../support/fixtures.js";
import { Device, engine } from "./support/device.js";
import { expect, test } from "./support/test.js";

/** All that a player can see of the saved games, whatever their ids. */
async function contentOf(tab) {
  const { games, bests } = JSON.parse(await tab.export());
  const played = games.filter(({ summary }) => summary.moves > 0);
  const byKind = (a, b) => `${a.rules}${a.size}`.localeCompare(`${b.rules}${b.size}`);
  return {
    records: played.map(({ record }) => record).sort(),
    bests: Object.entries(bests)
      .filter(([, { best }]) => best > 0)
      .sort(),
    statistics: (await tab.page.statistics()).sort(byKind),
  };
}

test("export, undo, play on and import, three times over: one game, and no earlier stage", async () => {
  const tab = await new Device().open();
  await tab.newGame({ seed: "again" });
  await tab.play(30);
  for (const order of [
    ["up", "right"],
    ["right", "down"],
    ["down", "left", "up"],
  ]) {
    const backups = [await tab.export()];
    await tab.undo();
    await tab.play(3, [...order, "left", "up", "down", "right"]);
    backups.push(await tab.export());
    await tab.play(3);
    const { record } = tab.state;
    for (const backup of backups) await tab.import(backup);
    expect(tab.state.record).toBe(record);
  }
  expect((await tab.figures())[0]).toBe(1);
  expect((await tab.page.games()).filter(({ isBranch }) => !isBranch)).toHaveLength(1);
  const { records } = await contentOf(tab);
  expect(records.length).toBeGreaterThan(1);
  for (const [one, other] of records.flatMap((it, at) =>
    records.slice(at + 1).map((next) => [it, next]),
  )) {
    expect(engine.relate(one, other)).toBe("diverged");
  }
});

for (let seed = 1; seed <= 20; seed++) {
  test(`merging two devices is idempotent, and needs no order: seed ${seed}`, async () => {
    const { roll, pick } = dice(seed);
    const tabs = [await new Device().open(), await new Device().open()];
    const backups = [];
    let started = 0;
    const newGame = (tab) =>
      tab.newGame({ seed: `${++started}`, boardSize: 3 + roll(2), goal: 32 });
    const actions = [
      (tab) => tab.play(1 + roll(30), pick([undefined, ["up", "left", "right", "down"]])),
      (tab) => tab.play(1 + roll(3), ["down", "right", "up", "left"]),
      async (tab) => (await tab.undo()) && (await tab.undo()),
      async (tab) => backups.push(await tab.export()),
      (tab) => backups.length > 0 && tab.import(pick(backups)),
      async (tab) => tab.page.reopen(pick(await tab.page.games())?.id),
      (tab) => roll(3) || newGame(tab),
    ];
    for (const tab of tabs) await newGame(tab);
    for (let step = 0; step < 80; step++) await pick(actions)(pick(tabs));

    for (const tab of tabs) backups.push(await tab.export());
    const results = [];
    for (const [tab, order] of [
      [tabs[0], backups],
      [tabs[1], backups.toReversed()],
      [await new Device().open(), backups.toSorted()],
    ]) {
      for (const backup of order) await tab.import(backup);
      const before = tab.device.games;
      for (const backup of order) expect((await tab.import(backup)).added).toBe(0);
      expect(tab.device.games.filter(({ summary }) => summary.moves)).toEqual(
        before.filter(({ summary }) => summary.moves),
      );
      results.push(await contentOf(tab));
    }
    expect(results.slice(1)).toEqual([results[0], results[0]]);
    expect(results[0].statistics.reduce((sum, { games }) => sum + games, 0)).toBeLessThanOrEqual(
      started,
    );
  });
}

/** A device with a finished game and a running one, and a backup that goes on with the latter. */
async function beforeAnImport() {
  const tab = await new Device().open();
  await tab.newGame({ seed: "finished here" });
  await tab.play();
  await tab.newGame({ seed: "running" });
  await tab.play(10);
  const elsewhere = await new Device(tab.device.items).open();
  await elsewhere.play(10);
  await elsewhere.import(fixture("format-1/backup.json"));
  return {
    items: tab.device.items,
    backup: await elsewhere.export(),
    before: await contentOf(tab),
    after: await contentOf(elsewhere),
  };
}

const failures = {
  "one write fails": (at) => (count, text) => count === at && text !== undefined,
  "the space runs out": (at) => (count, text) => count >= at && text !== undefined,
  "the page dies": (at) => (count) => count >= at,
};
for (const [name, failsAt] of Object.entries(failures)) {
  test(`${name}, at each write of an import in turn: all or nothing, and a true message`, async () => {
    const { items, backup, before, after } = await beforeAnImport();
    const outcomes = new Set();
    for (let at = 0, count = Infinity; at < count; at++) {
      const tab = await new Device(items).open();
      count = 0;
      tab.device.beforeWrite = (_, text) => {
        if (failsAt(at)(count++, text)) throw new DOMException("Full", "QuotaExceededError");
      };
      const { refusal } = await tab.import(backup);
      const device = new Device(tab.device.items);
      const next = await device.open();
      expect(await contentOf(next), `write ${at}`).toEqual(refusal ? before : after);
      expect(next.state.moveCount, `write ${at}`).toBe(refusal ? 10 : 20);
      expect(Object.keys(device.items).join(), `write ${at}`).not.toContain("import");
      outcomes.add(refusal?.reason);
    }
    expect([...outcomes].sort()).toEqual(["noRoom", undefined]);
  });
}

test("with any amount of room, an import is whole, or refused with nothing changed", async () => {
  const { items, backup, after } = await beforeAnImport();
  const outcomes = new Set();
  for (let free = 0; free < 6000; free += 97) {
    const tab = await new Device(items).open();
    tab.device.fill(free);
    const { refusal } = await tab.import(backup);
    if (refusal) expect(tab.device.items).toEqual(items);
    else expect(await contentOf(await new Device(tab.device.items).open())).toEqual(after);
    expect(tab.heard).not.toContain("notKept");
    outcomes.add(refusal?.reason);
  }
  expect([...outcomes].sort()).toEqual(["noRoom", undefined]);
});

test("an import reports progress, and can be cancelled with nothing changed", async () => {
  const tab = await new Device().open();
  const before = tab.device.items;
  const [stop, shares] = [new AbortController(), []];
  tab.device.beforeWrite = (key) => key.endsWith("game2000") && stop.abort();
  const options = { signal: stop.signal, onProgress: (share) => shares.push(share) };
  await expect(tab.import(await backupOf(3000), options)).rejects.toThrow(/abort/);
  expect(tab.device.items).toEqual(before);
  expect(shares.length).toBeGreaterThan(0);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test("a tab that opens in the middle of an import ends it, with nothing changed", async () => {
  const tab = await new Device().open();
  const before = tab.device.items;
  tab.device.beforeWrite = (key) =>
    key.endsWith("game5") && tab.device.put("game-2048:import", undefined);
  expect(await tab.import(await backupOf(10))).toEqual({ refusal: { reason: "interrupted" } });
  expect(tab.device.items).toEqual(before);
});

test("a backup restores a record that was given up here", async () => {
  const tab = await new Device().open();
  const { record } = await tab.play();
  const backup = await tab.export();
  await tab.newGame({ boardSize: 4 });
  tab.device.fill();
  await tab.play(12);
  expect(tab.device.records).toContain(null);
  tab.device.quota = Infinity;
  expect((await tab.import(backup)).added).toBe(1);
  expect(tab.device.records).toEqual([record, tab.state.record]);
});

test("on a new device an import shows the game that was played last", async () => {
  const old = await new Device().open();
  await old.play(10);
  await old.set({ rules: "single", boardSize: 5 });
  const last = await old.play(7);
  const tab = await new Device().open();
  await tab.import(await old.export());
  expect(tab.state).toEqual(last);
});

test("of the same daily from two devices, the one begun first counts", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const tabs = [await new Device().open(), await new Device().open()];
  for (const tab of [...tabs, tabs[0]]) {
    t.mock.timers.tick(1000);
    await tab.page.playDaily("2027-03-01");
    await tab.play(5, tab === tabs[0] ? undefined : ["up", "right", "left", "down"]);
  }
  await tabs[1].import(await tabs[0].export());
  await tabs[1].page.playDaily("2027-03-01");
  expect(tabs[1].state.record).toBe(tabs[0].state.record);
  expect((await tabs[1].page.games()).map(({ moves, counts }) => [moves, counts])).toEqual([
    [10, true],
    [5, false],
  ]);
});
