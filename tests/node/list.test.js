import { backupOf } from "../support/backups.js";
import { Device, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

test("a win that is undone and played another way stays a win, marked as assisted", async () => {
  const tab = await new Device().open();
  await tab.newGame({ goal: 32, seed: "win" });
  while (!tab.state.won) await tab.play(1);
  for (let step = 0; step < 5; step++) await tab.undo();
  expect(await tab.play(1, ["left", "right"])).toMatchObject({ won: false, canRedo: false });
  await tab.newGame();
  const other = await new Device().open();
  await other.import(await tab.export());
  for (const { page } of [tab, other])
    expect(await page.statistics()).toMatchObject([{ games: 1, wins: 1, assistedWins: 1 }]);
});

test("win, undo, the same move: one congratulation, also after a reload", async () => {
  const tab = await new Device().open();
  await tab.newGame({ goal: 16, seed: "win" });
  while (!tab.state.won) await tab.play(1);
  await tab.undo();
  const again = await tab.reload();
  for (const each of [tab, again]) {
    while (!each.state.won) await each.play(1);
    await each.undo();
  }
  expect([tab, again].map(({ heard }) => heard.filter((it) => it === "win").length)).toEqual([
    1, 0,
  ]);
});

test("the row of a finished game with an undo agrees with its board", async () => {
  const tab = await new Device().open();
  await tab.newGame({ seed: "undone" });
  const end = await tab.play();
  while (tab.state.score === end.score) await tab.undo();
  const { score, moveIndex: moves } = tab.state;
  expect(await tab.page.games()).toMatchObject([{ score, moves, over: false, onBoard: true }]);
});

test("a deleted game leaves the list and the statistics, and can be brought back", async () => {
  const tab = await new Device().open();
  const first = await tab.play(20);
  await tab.newGame();
  const { record } = await tab.play(3);
  const takeBack = await tab.page.remove(
    (await tab.page.games()).find(({ moves }) => moves === 20).id,
  );
  expect([tab.device.records, (await tab.figures())[0]]).toEqual([[record], 1]);
  await takeBack();
  expect(tab.device.records.sort()).toEqual([first.record, record].sort());
  expect(tab.state.record).toBe(record);
});

test("deleting the game on the board starts another, until it is brought back", async () => {
  const tab = await new Device().open();
  const mine = await tab.play(20);
  const other = await tab.device.open();
  const takeBack = await tab.page.remove((await tab.page.games())[0].id);
  expect([tab.state.moveCount, (await other.catchUp()).moveCount]).toEqual([0, 0]);
  await takeBack();
  expect([tab.state, tab.device.records]).toEqual([mine, [mine.record]]);
});

test("deleting the side game on the board goes back to my game", async () => {
  const tab = await new Device().open();
  const mine = await tab.play(20);
  await tab.page.follow({ link: await friendsGame() });
  await tab.play(1);
  await tab.page.remove((await tab.page.games()).find(({ onBoard }) => onBoard).id);
  expect([tab.side, tab.state, tab.device.records]).toEqual([undefined, mine, [mine.record]]);
});

test("erasing leaves a first game, in every tab, and other programs' keys", async () => {
  const tab = await new Device({ "game-2048-other": "x", "game-2048:unread:1:x": "y" }).open();
  await tab.play(20);
  const other = await tab.device.open();
  await tab.page.eraseAll();
  for (const state of [tab.state, await other.catchUp()])
    expect(state).toMatchObject({ moveCount: 0, bestScore: 0 });
  expect([await tab.page.games(), await tab.page.statistics()]).toEqual([[], []]);
  expect(Object.keys(tab.device.items).sort()).toEqual([
    "game-2048",
    "game-2048-other",
    expect.stringContaining(":game:"),
  ]);
});

test("in a storage full of unfinished games a move reads none of them, and deleting makes room", async () => {
  const tab = await new Device().open();
  await tab.import(await backupOf(300));
  await tab.newGame({ boardSize: 6 });
  tab.device.fill();
  await tab.play(20);
  expect(tab.heard).toContain("notKept");
  tab.device.reads = 0;
  const { record } = await tab.play(10);
  expect(tab.device.reads).toBeLessThan(300);
  await tab.page.remove((await tab.page.games()).at(-1).id);
  expect([tab.game.session.store.failing, (await tab.reload()).state.record]).toEqual([
    false,
    record,
  ]);
});

test("a side game that finds no room does not keep my game from being saved", async () => {
  const tab = await new Device().open();
  await tab.play(30);
  await tab.newGame({ boardSize: 5 });
  await tab.play(10);
  tab.device.fill();
  await tab.play(60);
  await tab.page.playDaily("2027-03-01");
  await tab.play(5);
  await tab.page.backToMyGame();
  await tab.page.remove((await tab.page.games()).find(({ moves }) => moves === 30).id);
  const { record } = await tab.play(3);
  expect((await tab.reload()).state.record).toBe(record);
});

test("erasing also ends another tab's side game", async () => {
  const tab = await new Device().open();
  const other = await tab.device.open({ seed: "z" });
  await other.play(20);
  await tab.page.eraseAll();
  expect([(await other.catchUp()).moveCount, other.side]).toEqual([0, undefined]);
});
