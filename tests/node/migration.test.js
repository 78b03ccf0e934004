// From the localStorage of earlier releases into the database. tests/browser/upgrade.spec.js does
// the same with their real builds.
import { loadFailure } from "../../web/engine/errors.ts";
import { formatOneStatistics, jsonFixture } from "../support/fixtures.js";
import { Device } from "./support/device.js";
import { refuse } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const save = jsonFixture("format-1/save.json");
const settings = { "game-2048:settings": save["game-2048:settings"] };
const gamesIn = (items) =>
  Object.keys(items)
    .filter((key) => key.includes(":game:"))
    .map((key) => JSON.parse(items[key]));
const recordsIn = (items) =>
  gamesIn(items)
    .map(({ record }) => record)
    .sort();
const itemOf = (game) => ({
  [`game-2048:game:${game.id}`]: JSON.stringify({ format: "game-2048", version: 1, ...game }),
});

async function expectWhole(tab) {
  expect(tab.state).toMatchObject(jsonFixture("format-1/state.json"));
  expect(await tab.figures()).toEqual(formatOneStatistics);
  expect((await tab.set({ rules: "single", boardSize: 5 })).moveCount).toBe(40);
}

test("the save of format 1 opens whole, and leaves only the settings in localStorage", async () => {
  const tab = await new Device(save).open();
  await expectWhole(tab);
  expect((await tab.device.records()).sort()).toEqual(recordsIn(save));
  expect({ ...tab.device.local }).toEqual(settings);
});

test("a database that refuses any one write leaves the old save, which plays, and moves later", async () => {
  for (let at = 0, count = Infinity; at < count; at++) {
    const device = new Device(save);
    count = 0;
    device.beforeWrite = () => count++ >= at && refuse();
    const tab = await device.open();
    if (count <= at) break;
    expect({ ...device.local }, `write ${at}`).toEqual(save);
    await expectWhole(tab);
    device.beforeWrite = () => {};
    await expectWhole(await device.open({}, { rules: "classic", boardSize: 4 }));
    expect((await device.records()).sort(), `write ${at}`).toEqual(recordsIn(save));
  }
});

test("a page that dies at any removal leaves a move that the next page ends", async () => {
  for (let at = 0; at < Object.keys(save).length; at++) {
    const device = new Device(save);
    const { removeItem } = device.local;
    let count = 0;
    device.local.removeItem = (key) => (count++ < at ? removeItem(key) : refuse());
    await device.open();
    device.local.removeItem = removeItem;
    await expectWhole(await device.open());
    expect([(await device.records()).sort(), { ...device.local }]).toEqual([
      recordsIn(save),
      settings,
    ]);
  }
});

test("two tabs that move the same save at once make one copy of it", async () => {
  const device = new Device(save);
  const [one] = await Promise.all([device.open(), device.open()]);
  expect((await device.records()).sort()).toEqual(recordsIn(save));
  await expectWhole(one);
});

test("with the database blocked, the old save opens from where it is, and can be rescued", async () => {
  const device = Object.assign(new Device(save), { beforeOpen: refuse });
  const tab = await device.open();
  expect(tab.state).toMatchObject(jsonFixture("format-1/state.json"));
  const { games } = JSON.parse(await tab.export());
  expect([games.map(({ record }) => record).sort(), { ...device.local }]).toEqual([
    recordsIn(save),
    save,
  ]);
});

test("moves that an old tab makes afterwards are taken in at the next start, also under the same id", async () => {
  const tab = await new Device(save).open();
  const before = tab.state;
  const elsewhere = await (await tab.device.copy()).open();
  await elsewhere.seek(60);
  const { record } = await elsewhere.play(4);
  const game = (await elsewhere.device.games()).at(-1);
  Object.assign(tab.device.local, itemOf({ ...game, id: game.id.split("-")[0] }));
  expect([await tab.catchUp(), (await tab.reload()).state.record]).toEqual([before, record]);
  expect(await tab.device.games()).toHaveLength(4);
});

/** A tab that cannot fetch the script that reads an old save. */
async function openOffline() {
  const device = new Device(save);
  const { fetchMigration } = device;
  device.fetchMigration = () => Promise.reject(loadFailure("offline", "Failed to fetch"));
  return [await device.open(), () => Object.assign(device, { fetchMigration })];
}

test("an old save whose reader cannot be fetched is told of, and no list does without it", async () => {
  const [tab] = await openOffline();
  expect(tab.heard).toEqual(["notMoved"]);
  for (const read of [tab.export, tab.statistics, tab.dailies, tab.page.games])
    await expect(read()).rejects.toMatchObject({ refusal: "notMoved" });
});

test("once that reader comes, the real game takes the place of an unplayed stopgap", async () => {
  const [tab, goOnline] = await openOffline();
  goOnline();
  await tab.catchUp();
  await expectWhole(tab);
});

for (const way of ["catchUp", "reload"]) {
  test(`after moves in a stopgap, a ${way} that finds the old save offers the real game back`, async () => {
    const [first, goOnline] = await openOffline();
    const { record } = await first.play(4);
    goOnline();
    const tab = way === "reload" ? await first.reload() : (await first.catchUp()) && first;
    expect(tab.state.record).toBe(record);
    await tab.bringBack();
    expect(tab.state).toMatchObject(jsonFixture("format-1/state.json"));
  });
}

test("a deleted game does not come back from the old save", async () => {
  const tab = await new Device(save).open();
  await tab.page.remove((await tab.page.games()).at(-1).id);
  expect(await (await tab.reload()).page.games()).toHaveLength(3);
});

for (const isDecided of [true, false]) {
  test(`an old import that ${isDecided ? "was" : "was not"} decided is ${isDecided ? "ended" : "dropped"}`, async () => {
    const { "game-2048:game:b8l8c4uublss": staged, ...rest } = save;
    const decided = isDecided ? { remove: [], bests: {}, current: [] } : undefined;
    const { device } = await new Device({
      ...rest,
      "game-2048:import": JSON.stringify({ batch: "ab", decided }),
      "game-2048:import:ab:": "   ",
      "game-2048:import:ab:b8l8c4uublss": staged,
    }).open();
    expect((await device.records()).sort()).toEqual(recordsIn(isDecided ? save : rest));
    expect({ ...device.local }).toEqual(settings);
  });
}

const damages = {
  "cut short": (text) => text.slice(0, -9),
  "another program's": () => '{"grid":{"size":4},"score":12}',
  "just null": () => "null",
};
for (const [name, damage] of Object.entries(damages)) {
  test(`an old save that is ${name} is set aside, once`, async () => {
    const entries = Object.entries(save).map(([key, text]) => [key, damage(text)]);
    const tab = await new Device(Object.fromEntries(entries)).open();
    expect(tab.heard).toEqual(["unreadable"]);
    expect(Object.values(tab.device.local).sort()).toEqual(entries.map(([, text]) => text).sort());
    expect((await tab.reload()).heard).toEqual([]);
  });
}

test("what a newer version has put into localStorage stays as it is", async () => {
  const newer = { "game-2048": '{"format":"game-2048","version":2}' };
  const tab = await new Device(newer).open();
  await tab.play(3);
  expect([tab.heard[0], { ...tab.device.local }]).toEqual(["newerSave", newer]);
});

test("a damaged index is made up from the games", async () => {
  await expectWhole(await new Device({ ...save, "game-2048": "{" }).open());
});

test("a game of which an old release kept only the summary counts, and a backup restores it", async () => {
  const finished = gamesIn(save).find(({ summary }) => summary.over);
  const backup = await (await new Device(save).open()).export();
  const tab = await new Device({ ...save, ...itemOf({ ...finished, record: null }) }).open();
  expect((await tab.figures())[0]).toBe(2);
  expect((await tab.import(backup)).added).toBe(1);
  expect((await tab.device.records()).sort()).toEqual(recordsIn(save));
});
