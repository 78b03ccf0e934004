import { cures } from "../../web/site/shared/cures.ts";
import { chapters, puzzles } from "../../web/site/shared/puzzles.ts";
import { ways } from "../support/boards.js";
import { dice } from "../support/dice.js";
import { Device, engine } from "./support/device.js";
import { expect, test } from "./support/test.js";

const cellsOf = ({ board }) => board.match(/\d+/g).map(Number);

/** Tries every new tile on every cell, with the engine alone. */
function isCertain(cells, goal, moves) {
  const timeline = engine.start({ rules: "classic", size: 4, seed: "", cells });
  const slides = Object.keys(ways).flatMap((way) => timeline.preview(way)?.cells.join() ?? []);
  timeline.free();
  return slides.some((text) => {
    const key = `${text} ${goal} ${moves}`;
    if (!known.has(key)) known.set(key, followsSlide(text.split(",").map(Number), goal, moves - 1));
    return known.get(key);
  });
}
const known = new Map();

function followsSlide(slid, goal, moves) {
  if (slid.includes(goal)) return true;
  // A tile can at most double in each move.
  const useful = slid.filter((tile) => tile >= goal / 2 ** moves);
  if (moves === 0 || useful.reduce((sum, tile) => sum + tile, 0) < goal) return false;
  return slid.every(
    (tile, cell) => tile || [2, 4].every((added) => isCertain(slid.with(cell, added), goal, moves)),
  );
}

async function opened(puzzle) {
  const tab = await new Device().open();
  await tab.page.playPuzzle(puzzle);
  return tab;
}

test("each puzzle can be solved whatever tiles come, and not in fewer moves", () => {
  for (const puzzle of puzzles) {
    const { seed, goal, moves } = puzzle;
    const within = (count) => count > 0 && isCertain(cellsOf(puzzle), goal, count);
    expect([seed, within(moves), within(moves - 1)]).toEqual([seed, true, false]);
  }
});

test("each puzzle's hints solve it, and after the first chapter end in the corner without Up", async () => {
  for (const puzzle of puzzles) {
    const [tab, hinted] = [await opened(puzzle), []];
    while (!tab.state.over) {
      hinted.push((await tab.hint()).direction);
      await tab.move(hinted.at(-1));
    }
    const isTidy = tab.state.board[3][0] === puzzle.goal && !hinted.includes("up");
    const mustBeTidy = !chapters.mergingChapter.includes(puzzle);
    expect([puzzle.seed, tab.state.won, isTidy || !mustBeTidy]).toEqual([puzzle.seed, true, true]);
  }
});

test("after the first chapter, random swipes solve a puzzle less than once in ten", () => {
  const { pick } = dice(1);
  for (const puzzle of puzzles.slice(chapters.mergingChapter.length)) {
    let wins = 0;
    for (let round = 0; round < 400; round++) {
      const timeline = engine.start({
        ...puzzle,
        rules: "classic",
        size: 4,
        cells: cellsOf(puzzle),
      });
      timeline.setStops({ moveLimit: puzzle.moves });
      while (!timeline.over) timeline.play(pick(Object.keys(ways)));
      wins += timeline.won;
      timeline.free();
    }
    expect(wins, puzzle.seed).toBeLessThan(40);
  }
});

const notRight = puzzles.find(({ seed }) => seed === "notRight");

test("a failed try names the move that went wrong, and its flaw", async () => {
  const tab = await opened(notRight);
  await tab.move("left");
  expect(await tab.page.slipIn(notRight)).toBe(undefined);
  await tab.play(Infinity, ["up", "right", "down", "left"]);
  expect(await tab.page.slipIn(notRight)).toMatchObject({
    index: 1,
    played: "up",
    flaw: { fact: "leavesCorner" },
  });
});

test("a puzzle keeps its limit over a reload, is not saved, and leaves my game without one", async () => {
  const first = await opened(notRight);
  await first.move("right");
  const tab = await first.reload();
  expect(await tab.play()).toMatchObject({ moveIndex: 4, over: true, won: false });
  await tab.goHome();
  expect([await tab.page.games(), (await tab.play(9)).moveIndex]).toEqual([[], 9]);
});

test("each habit is cured by a chapter that is there", () => {
  expect(new Set(Object.values(cures))).toEqual(new Set(Object.keys(chapters)));
});
