import { isFault } from "../../web/game/review.ts";
import { rows, ways } from "../support/boards.js";
import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

async function inLesson() {
  const tab = await new Device().open({}, { seed: "lesson" });
  const mine = await tab.play();
  const study = tab.page;
  const review = await tab.page.review({});
  const faults = review.moments.filter(({ verdict }) => isFault(verdict));
  const saved = await tab.device.content();
  await study.startLesson(review, faults);
  return { tab, mine, study, faults, saved };
}

test("a lesson asks at each fault in turn, and holds back the move that was played", async () => {
  const { tab, study, faults } = await inLesson();
  expect(faults.length).toBeGreaterThan(2);
  for (const { index, cells } of faults) {
    expect(tab.state).toMatchObject({ moveIndex: index, canRedo: false });
    expect(tab.state.board.flat()).toEqual(cells);
    await study.nextQuestion();
  }
  expect(tab.side.data).toMatchObject({ step: faults.length, solved: 0 });
});

test("a lesson counts the right answers at the first try, and without a hint", async () => {
  const { tab, study, faults } = await inLesson();
  const answer = async (direction) => {
    await tab.move(direction);
    return !isFault(await study.judgeAnswer());
  };
  expect(await answer(faults[0].verdict.best)).toBe(true);
  await study.nextQuestion();
  expect(await answer(faults[1].verdict.played)).toBe(false);
  await tab.undo();
  expect(await answer(faults[1].verdict.best)).toBe(true);
  await study.nextQuestion();
  expect(await answer((await tab.game.hint({})).direction)).toBe(true);
  expect(tab.side.data.solved).toBe(1);
});

test("a question takes one move, and the end of a lesson none", async () => {
  const { tab, study, faults } = await inLesson();
  await tab.move(faults[0].verdict.best);
  for (const way of Object.keys(ways)) expect(await tab.move(way)).toBe(false);
  for (const _ of faults) await study.nextQuestion();
  for (const way of Object.keys(ways)) expect(await tab.move(way)).toBe(false);
});

test("a lesson comes back after a reload, saves nothing, and leads back to my game", async () => {
  const { tab, mine, study, faults, saved } = await inLesson();
  await tab.move(faults[0].verdict.best);
  await study.judgeAnswer();
  await study.nextQuestion();
  const again = await tab.reload();
  expect(again.side).toMatchObject({
    name: "lesson",
    counts: false,
    data: { step: 1, solved: 1 },
  });
  expect(again.state.board).toEqual(tab.state.board);
  await again.goHome();
  expect(again.state).toEqual(mine);
  expect(await tab.device.content()).toEqual(saved);
});

async function following() {
  const tab = await new Device().open();
  const study = tab.page;
  await study.follow(rows("2 2 4 / 0 / 0 0 8", 3).flat());
  return { tab, study };
}

test("in a followed game a move brings no tile, and the next waits for the player's", async () => {
  const { tab, study } = await following();
  await study.placeTile(4, 2);
  expect(await tab.move("right")).toBe(true);
  expect(await tab.move("left")).toBe(false);
  await study.placeTile(1, 2);
  expect(tab.state.board).toEqual(rows("0 4 4 / 0 / 0 0 8", 3));
  await study.placeTile(3, 4);
  await tab.move("left");
  expect(tab.state.board).toEqual(rows("8 / 4 / 8", 3));
});

test("in a followed game undo takes back the tile, then the move, also after a reload", async () => {
  const { tab, study } = await following();
  await tab.move("right");
  await study.placeTile(3, 4);
  const again = await tab.reload();
  await again.undo();
  expect(again.state.board).toEqual(rows("0 4 4 / 0 / 0 0 8", 3));
  expect(await again.move("left")).toBe(false);
  await again.undo();
  expect(again.state.board).toEqual(rows("2 2 4 / 0 / 0 0 8", 3));
  expect(await again.undo()).toBe(false);
});

test("a game can be followed for long, is saved, never counts, and can be reviewed", async () => {
  const { tab, study } = await following();
  await study.follow(rows("2").flat());
  for (let turn = 0; turn < 120; turn++) {
    expect(await tab.move((await tab.hint()).direction)).toBe(true);
    await study.placeTile(tab.state.board.flat().indexOf(0), 2);
  }
  expect(tab.state.board.flat().reduce((sum, tile) => sum + tile)).toBe(242);
  await tab.goHome();
  const later = await tab.reload();
  const [row, ...others] = await later.page.games();
  expect([row, others]).toMatchObject([{ moves: 120, counts: false, isFromElsewhere: true }, []]);
  await later.page.reopen(row.id);
  expect(await later.page.review({})).toMatchObject({ moves: 120 });
});

test("a followed game goes on from its end, as the same game", async () => {
  const { tab, study } = await following();
  const turn = async (way) => {
    await tab.move(way);
    await study.placeTile(tab.state.board.flat().indexOf(0), 2);
  };
  await turn("right");
  await tab.goHome();
  await study.reopen((await study.games())[0].id);
  await study.follow(tab.state.board.flat(), "classic");
  await turn("down");
  expect(await study.games()).toMatchObject([{ moves: 2 }]);
});

test("in a followed game the new tile can be changed, but no other cell", async () => {
  const { tab, study } = await following();
  await tab.move("right");
  await study.placeTile(3, 2);
  for (const cell of [3, 4, 1]) await study.placeTile(cell, 4);
  expect(tab.state.board).toEqual(rows("0 4 4 / 4 / 0 0 8", 3));
  await tab.undo();
  expect(tab.state.board).toEqual(rows("0 4 4 / 0 / 0 0 8", 3));
});

test("showing the answer judges the move of the game, and ends the first try", async () => {
  const { tab, study, faults } = await inLesson();
  const [{ verdict }] = faults;
  expect(await study.showAnswer(verdict.played, {})).toEqual(verdict);
  expect(tab.side.data.tried).toBe(true);
});
