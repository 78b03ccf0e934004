import { backupOf } from "../support/backups.js";
import { dice } from "../support/dice.js";
import { fixture } from "../support/fixtures.js";
import { Device, engine } from "./support/device.js";
import { refuse } from "./support/storage.js";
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
    statistics: (await tab.statistics()).sort(byKind),
  };
}

test("export, undo, play on and import, three times over: one game, and no earlier copy", async () => {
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
  expect(await tab.page.games()).toHaveLength(1);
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
      async (tab) => tab.page.reopen(pick(await tab.page.games())?.id ?? "none"),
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
      const before = await tab.device.games();
      for (const backup of order) expect((await tab.import(backup)).added).toBe(0);
      expect((await tab.device.games()).filter(({ summary }) => summary.moves)).toEqual(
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
  const elsewhere = await (await tab.device.copy()).open();
  await elsewhere.play(10);
  await elsewhere.import(fixture("format-1/backup.json"));
  return {
    device: tab.device,
    backup: await elsewhere.export(),
    after: await contentOf(elsewhere),
  };
}

test("whichever write of an import fails, nothing changes, and it says so", async () => {
  const { device, backup, after } = await beforeAnImport();
  const before = await device.content();
  const tab = await device.open();
  let failing = 0;
  for (; ; failing++) {
    let count = 0;
    device.beforeWrite = () => count++ === failing && refuse();
    const { refusal } = await tab.import(backup);
    if (!refusal) break;
    expect([refusal, await device.content()], `write ${failing}`).toEqual([
      { reason: "noRoom" },
      before,
    ]);
  }
  expect([failing > 5, await contentOf(tab)]).toEqual([true, after]);
});

test("an import reports progress, and can be cancelled while it writes, with nothing changed", async () => {
  const tab = await new Device().open();
  const before = await tab.device.content();
  const [stop, shares] = [new AbortController(), []];
  tab.device.beforeWrite = (_method, _table, game) => game.id === "game600" && stop.abort();
  const options = { signal: stop.signal, onProgress: (share) => shares.push(share) };
  await expect(tab.import(await backupOf(1000), options)).rejects.toThrow(/abort/);
  expect(await tab.device.content()).toEqual(before);
  expect(shares.at(-1)).toBeGreaterThan(0.5);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test("two imports at once both arrive whole, and each counts only what it has added", async () => {
  const device = new Device();
  const [one, other] = [await device.open(), await device.open()];
  const [few, many] = [await backupOf(300), await backupOf(700)];
  const results = await Promise.all([one.import(many), other.import(few)]);
  expect([results[0].added + results[1].added, (await one.figures())[0]]).toEqual([700, 700]);
});

test("an erasure during an import comes wholly before it or wholly after it", async () => {
  const tab = await new Device().open();
  await tab.play(5);
  let erasing;
  tab.device.beforeWrite = (_method, _table, game) => {
    if (game?.id === "game300") erasing = tab.page.eraseAll();
  };
  expect((await tab.import(await backupOf(600))).added).toBe(600);
  await erasing;
  expect(await tab.page.games()).toEqual([]);
});

test("the same file again, just after New Game, changes nothing", async () => {
  const tab = await new Device().open();
  const backup = fixture("format-1/backup.json");
  await tab.import(backup);
  await tab.game.pressNewGame();
  const [state, content] = [tab.state, await tab.device.content()];
  expect((await tab.import(backup)).added).toBe(0);
  expect([tab.state, await tab.device.content()]).toEqual([state, content]);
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

test("of the same daily from two devices, the one begun first counts", async () => {
  const tabs = [await new Device().open(), await new Device().open()];
  for (const tab of [...tabs, tabs[0]]) {
    await tab.page.playDaily("2027-03-01");
    await tab.play(5, tab === tabs[0] ? undefined : ["up", "right", "left", "down"]);
  }
  await tabs[1].import(await tabs[0].export());
  await tabs[1].page.playDaily("2027-03-01");
  expect(tabs[1].state.record).toBe(tabs[0].state.record);
  expect((await tabs[1].page.games()).map(({ moves }) => moves)).toEqual([10, 5]);
});

/** Two devices that have the same running game. */
async function inStep() {
  const [here, there] = [await new Device().open(), await new Device().open()];
  await there.play(10);
  await here.import(await there.export());
  return [here, there];
}

for (const moves of [0, 5]) {
  test(`a game that was finished elsewhere gives way to the next, of ${moves} moves`, async () => {
    const [here, there] = await inStep();
    await there.play();
    await there.game.pressNewGame();
    const next = await there.play(moves);
    await here.import(await there.export());
    expect(here.state).toEqual(next);
  });
}

test("a game that has gone on here keeps its place, whatever was begun elsewhere", async () => {
  const [here, there] = await inStep();
  const { record } = await here.play(3);
  await there.game.pressNewGame();
  await there.play(5);
  await here.import(await there.export());
  expect(here.state.record).toBe(record);
});

test("a daily on the board becomes practice when an earlier attempt is imported", async () => {
  const [here, there] = [await new Device().open(), await new Device().open()];
  await there.page.playDaily("2027-03-01");
  const { score } = await there.play();
  await here.page.playDaily("2027-03-01");
  await here.play(5, ["up", "right", "left"]);
  await here.import(await there.export());
  expect([here.side.label.note, (await here.reload()).side.label.note]).toEqual([
    "practice",
    "practice",
  ]);
  await here.play();
  expect((await here.dailies()).results).toMatchObject([{ game: { summary: { score } } }]);
});
