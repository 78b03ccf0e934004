import { rows } from "../support/boards.js";
import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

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
