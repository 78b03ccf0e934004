// A read gives the truth, or fails.
import { backupOf } from "../support/backups.js";
import { Device } from "./support/device.js";
import { hurried, never, refuse } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const day = "2027-03-01";
const fifty = await backupOf(50);

/** It has fifty games, a finished daily and a game on the board. */
async function withManyGames() {
  const tab = await new Device().open();
  await tab.import(fifty);
  await tab.page.playDaily(day);
  const daily = await tab.play();
  await tab.goHome();
  await tab.play(10);
  return [await tab.reload(), daily];
}

const screens = {
  Export: [async (tab) => JSON.parse(await tab.export()).games.length, 52],
  Statistics: [async (tab) => (await tab.figures())[0], 51],
  "Recent games": [async (tab) => (await tab.page.games()).length, 52],
  Learn: [async (tab) => (await tab.page.learning()).road.length, 5],
  "The calendar": [async (tab) => (await tab.dailies(day)).results.length, 1],
};

for (const [name, [count, truth]] of Object.entries(screens)) {
  test(`${name} waits for a busy database, and play goes on meanwhile`, async () => {
    const [tab] = await withManyGames();
    const letGo = await tab.device.hold();
    await hurried(() => tab.game.catchUp());
    const counting = count(tab);
    expect((await tab.play(2)).moveIndex).toBe(12);
    letGo();
    expect(await counting).toBe(truth);
  });

  for (const [fault, beforeRead] of Object.entries({ fails: refuse, "never ends": never })) {
    test(`${name} gives no answer when its read ${fault}`, async () => {
      const [tab] = await withManyGames();
      tab.device.beforeRead = beforeRead;
      await expect(hurried(() => count(tab))).rejects.toMatchObject({ refusal: "notRead" });
    });
  }
}

test("a finished daily opens as it is, also if the database was busy at the start", async () => {
  const [{ device }, daily] = await withManyGames();
  let letGo;
  const free = new Promise((resolve) => (letGo = resolve));
  device.beforeRead = () => free;
  const tab = await hurried(() => device.open());
  const opening = tab.page.playDaily(day);
  letGo();
  await opening;
  expect(tab.state.record).toBe(daily.record);
});

test("a daily is not dealt when its attempts cannot be read", async () => {
  const [tab] = await withManyGames();
  tab.device.beforeRead = refuse;
  await tab.page.playDaily(day);
  expect([tab.side, tab.heard]).toEqual([undefined, ["notRead"]]);
});

test("a start by a daily's address opens my game when the attempts cannot be read", async () => {
  const [{ device, state }] = await withManyGames();
  let reads = 0;
  device.beforeRead = () => reads++ > 0 && refuse();
  const tab = await device.open({ link: `#daily=${day}` });
  expect([tab.state, tab.heard]).toEqual([state, ["notRead"]]);
});

test("with storage blocked, a backup holds this visit, and says how many games that is", async () => {
  const tab = await Object.assign(new Device(), { beforeOpen: refuse }).open();
  await tab.play(5);
  await tab.page.playDaily(day);
  await tab.play(3);
  const { text, rescued } = await tab.page.exportBackup({});
  expect([JSON.parse(text).games.length, rescued]).toEqual([2, 2]);
});

test("a connection that cannot be opened again is no blocked storage, and gives no backup", async () => {
  const [tab] = await withManyGames();
  tab.device.beforeOpen = refuse;
  tab.device.closeConnections();
  await expect(tab.export()).rejects.toMatchObject({ refusal: "cutOff" });
});

test("no best score is claimed while the earlier ones cannot be read", async () => {
  const [{ device }] = await withManyGames();
  device.beforeRead = never;
  const tab = await hurried(() => device.open());
  await tab.play(20);
  expect(tab.game.session.holdsBest).toBe(false);
});

test("an erasure that waits for a busy database holds up no move, and can be called off", async () => {
  const [tab] = await withManyGames();
  const [letGo, cancel] = [await tab.device.hold(), new AbortController()];
  const erasing = tab.page.eraseAll(cancel.signal);
  expect((await tab.play(2)).moveIndex).toBe(12);
  cancel.abort();
  letGo();
  await expect(erasing).rejects.toMatchObject({ name: "AbortError" });
  expect(await tab.page.games()).toHaveLength(52);
});
