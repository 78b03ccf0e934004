import { createGame, replay } from "game-2048/engine";
import { rows, ways } from "../support/boards.js";
import { fixture, jsonFixture } from "../support/fixtures.js";
import { longGame, native } from "../support/native.js";
import { expect, test } from "./support/test.js";

function play(game, count) {
  const order = Object.keys(ways);
  for (let turn = 0, moved = 0; moved < count && !game.state.over; turn++) {
    moved += game.move(order[turn % 4]);
  }
  return game.state;
}

test("a link of format 1 replays to its state, which has no best score", async () => {
  const { bestScore: _, ...state } = jsonFixture("format-1/state.json");
  expect({ ...(await replay(fixture("format-1/link.txt"))) }).toEqual({
    ...state,
    startBoard: null,
  });
});

test("a game that a bot plays is the one that the native tool replays", async () => {
  const state = play(await createGame({ seed: "bot", rules: "single", boardSize: 3 }), Infinity);
  expect({ ...state }).toMatchObject(native("replay", state.record)[0]);
  expect({ ...(await replay(state.record)) }).toEqual({ ...state });
});

test("a win from a given board says so", async () => {
  const game = await createGame({ board: rows("1024 1024") });
  game.move("left");
  expect(await replay(game.state.record)).toMatchObject({
    won: true,
    startBoard: rows("1024 1024"),
  });
});

test("a preview has no new tile, and changes nothing", async () => {
  const game = await createGame({ board: rows("2 2 4 4") });
  expect(game.preview("left")).toEqual({ board: rows("4 8"), points: 12 });
  expect(game.preview("up")).toBe(null);
  expect(game.state).toMatchObject({ board: rows("2 2 4 4"), moveCount: 0 });
});

test("left, undo, left brings the same new tile, and is assisted", async () => {
  const game = await createGame({ board: rows("0 0 2 4") });
  expect([game.undo(), game.move("left")]).toEqual([false, true]);
  const { board } = game.state;
  expect([game.undo(), game.move("left")]).toEqual([true, true]);
  expect(game.state).toMatchObject({ board, assisted: true });
});

test("games do not disturb each other, nor earlier states", async () => {
  const [one, other] = [await createGame({ seed: "a" }), await createGame({ seed: "a" })];
  const early = play(one, 8);
  one.undo();
  play(one, 30);
  expect({ ...early }).toEqual({ ...play(other, 8) });
});

for (const [before, direction, after, score] of [
  ["8 8 16 0", "left", [16, 16], 16],
  ["0 4 4 4", "right", [4, 8], 8],
]) {
  test(`${before}, ${direction}`, async () => {
    const game = await createGame({ board: rows(before), seed: "test" });
    expect(game.move(direction)).toBe(true);
    expect(game.state.board[0].slice(direction === "left" ? 0 : 2).slice(0, 2)).toEqual(after);
    expect(game.state.score).toBe(score);
  });
}

test("a full board with a merge left is not over", async () => {
  const game = await createGame({ board: rows("2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8") });
  expect(game.state.over).toBe(false);
});

test("10,000 new tiles: a tenth are 4s in classic and none in single", async () => {
  const shareOfFours = async (rules) => {
    const game = await createGame({ rules, boardSize: 8, seed: "fours" });
    const sum = ({ board }) => board.flat().reduce((a, b) => a + b);
    const start = sum(game.state);
    return (sum(play(game, 10_000)) - start - 20_000) / 20_000;
  };
  expect(Math.abs((await shareOfFours("classic")) - 0.1)).toBeLessThan(0.01);
  expect(await shareOfFours("single")).toBe(0);
});

test("a seed of 256 characters and tiles of 1,048,576 play, up to eight digits", async () => {
  const seed = "🎲".repeat(256);
  const game = await createGame({ seed, board: Array(64).fill(2 ** 20) });
  for (const direction of ["left", "left", "left", "up", "up", "up"]) game.move(direction);
  const { state } = game;
  expect([state.seed, state.board[0][0], state.score >= 6 * 2 ** 26]).toEqual([
    seed,
    2 ** 26,
    true,
  ]);
  await expect(createGame({ board: rows(`${2 ** 1000}`) })).rejects.toThrow(/1,048,576/);
});

test("bad records and arguments are refused as by the element", async () => {
  const { record } = longGame(12);
  await expect(replay(null)).rejects.toThrow(TypeError);
  await expect(replay(record.slice(0, -3))).rejects.toThrow(SyntaxError);
  await expect(createGame({ boardSize: 9 })).rejects.toThrow(RangeError);
  const game = await createGame();
  expect(() => game.move("north")).toThrow(RangeError);
  expect(() => game.preview()).toThrow(TypeError);
});

test("other work gets turns while a long record opens", async () => {
  const { record } = longGame(1_000_000);
  let turns = 0;
  const timer = setInterval(() => turns++);
  expect((await replay(record)).moveIndex).toBe(1_000_000);
  clearInterval(timer);
  expect(turns).toBeGreaterThan(1);
});

test("a game can start from a position as text", async () => {
  expect((await createGame({ board: "2 _ 4 / . . . / 0 0 8" })).state.board).toEqual(
    rows("2 0 4 / 0 / 0 0 8", 3),
  );
  await expect(createGame({ board: "2 3 0 0 0 0 0 0 0" })).rejects.toThrow(/not "3"/);
});
