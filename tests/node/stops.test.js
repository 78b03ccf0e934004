import { rows } from "../support/boards.js";
import { Device, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

const puzzle = { initialBoard: "32 16 8 8/0 0 0 0/0 0 0 0/0 0 0 0", goal: 64, seed: "b" };

test("a move limit binds scripts, and an undo gives a move back", async () => {
  const tab = await new Device().embed({ moveLimit: 3 });
  expect(await tab.play()).toMatchObject({ moveIndex: 3, over: true });
  for (const way of ["up", "down", "left", "right"]) expect(await tab.move(way)).toBe(false);
  await tab.undo();
  expect(await tab.play()).toMatchObject({ moveIndex: 3, over: true });
});

test("a loaded game ends at the limit, in all of its state", async () => {
  const tab = await new Device().embed({ moveLimit: 10 });
  await tab.load(await friendsGame("long", 30));
  const record = await friendsGame("long", 10);
  expect(tab.state).toMatchObject({ moveCount: 10, over: true, canRedo: false, record });
  await expect(tab.seek(11)).rejects.toThrow("from 0 to 10");
});

test("a saved game respects a lower limit, and loses no move by it", async () => {
  const device = new Device();
  await (await device.embed({ storageKey: "game" })).play(20);
  const limited = await device.embed({ storageKey: "game", moveLimit: 5 });
  expect(limited.state).toMatchObject({ moveCount: 5, over: true });
  await device.content();
  expect((await device.embed({ storageKey: "game" })).state).toMatchObject({
    moveCount: 20,
    over: false,
  });
});

test("a changed stop holds at once for the game on the board, and is told", async () => {
  const tab = await new Device().embed({ goal: 8, seed: "stop" });
  await tab.play(30);
  const stopped = await tab.set({ stopAtGoal: true });
  expect([stopped.over, Math.max(...stopped.board.flat()), tab.heard.at(-1)]).toEqual([
    true,
    8,
    "load",
  ]);
  expect(await tab.set({ stopAtGoal: undefined })).toMatchObject({ over: false, moveCount: 30 });
});

test("hints play for the goal, within the limit", async () => {
  for (const stops of [{ moveLimit: 3 }, { stopAtGoal: true }]) {
    const tab = await new Device().embed({ ...puzzle, ...stops });
    while (!tab.state.over) await tab.move((await tab.hint()).direction);
    expect(tab.state).toMatchObject({ won: true, moveCount: 3 });
    expect((await tab.hint()).direction).toBe(null);
  }
});

test("a goal that is out of reach is told, and a game for points still gets its move", async () => {
  const hintWith = async (stopAtGoal) =>
    (await new Device().embed({ ...puzzle, moveLimit: 2, stopAtGoal })).hint();
  expect(await hintWith(true)).toMatchObject({ outlook: "lost", prospect: { chance: 0 } });
  expect(await hintWith(false)).toMatchObject({ direction: "left", prospect: { chance: 0 } });
});

test("a hint whose search cannot reach the limit is the same each time", async () => {
  const initialBoard = `${rows("16 8 4 2 2", 8)}`;
  const tab = await new Device().embed({ initialBoard, goal: 64, moveLimit: 12 });
  const first = await tab.game.hint({});
  expect(first).toMatchObject({ direction: expect.any(String), prospect: null });
  expect(await tab.game.hint({})).toEqual(first);
});

test("Start over comes back to the puzzle after New Game", async () => {
  const tab = await new Device().embed({ ...puzzle, moveLimit: 3 });
  const start = tab.state;
  await tab.game.pressNewGame();
  await tab.game.restart();
  expect(tab.state).toEqual(start);
});
