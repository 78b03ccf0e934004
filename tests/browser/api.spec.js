import { rows } from "./support/player.js";
import { expect, hostPage, test } from "./support/test.js";

test("methods may be called before ready, and run in order", async ({ page, site }) => {
  site.pages["/host"] = hostPage("");
  await page.goto("/host");
  const results = await page.evaluate(async () => {
    const game = document.createElement("game-2048");
    const before = game.state;
    const calls = [
      game.newGame({ board: [2, 2, 0, 0, 0, 0, 0, 0, 0] }),
      game.move("up"),
      game.move("left"),
      game.undo(),
      game.undo(),
      game.redo(),
      game.redo(),
    ];
    document.body.append(game);
    return [before, ...(await Promise.all(calls)), game.state.score, game.state.goal];
  });
  expect(results).toEqual([null, undefined, false, true, true, false, true, false, 4, 256]);
});

test("events bubble, follow the change, and only a played move wins", async ({ embed, page }) => {
  const game = await embed();
  await page.evaluate(() => {
    window.scores = [];
    document.addEventListener("game-change", ({ target }) => scores.push(target.state.score));
  });
  await game.call("newGame", { board: rows("4 4"), goal: 8 });
  for (const call of [["move", "left"], ["undo"], ["redo"], ["seek", 0]]) await game.call(...call);
  await game.call("seek", 1);
  await game.call("load", (await game.state()).record);
  expect(await game.heard()).toEqual([
    "new",
    "move",
    "win",
    "undo",
    "redo",
    "seek",
    "seek",
    "load",
  ]);
  expect(await page.evaluate(() => scores)).toEqual([0, 8, 0, 8, 0, 8, 8]);
});

test("a state is frozen, and keeps its own record whatever is played later", async ({ embed }) => {
  const game = await embed();
  const expected = await game.play(9);
  const { frozen, records } = await game.element.evaluate(async (element) => {
    const states = [];
    const changes = [
      () => element.move("up").then(() => element.move("left")),
      () => element.newGame(),
      () =>
        element
          .seek(2)
          .then(() => Promise.all(["up", "left", "down"].map((way) => element.move(way)))),
    ];
    const { record } = element.state;
    for (const change of changes) {
      await element.load(record);
      const { state } = element;
      await change();
      states.push(state.record);
    }
    const { state } = element;
    return { frozen: [state, state.board, state.board[0]].every(Object.isFrozen), records: states };
  });
  expect(frozen).toBe(true);
  expect(records).toEqual(Array(3).fill(expected.record));
});

test("bad arguments reject with their cause, and change nothing", async ({ embed }) => {
  const game = await embed();
  const before = await game.play(12);
  const { record } = before;
  for (const [call, error] of [
    [["move", "north"], /RangeError: .*up, right, down, left, not "north"/],
    [["move"], /TypeError/],
    [["seek", 13], /RangeError: .*0 to 12, not 13/],
    [["seek", 1.5], /RangeError/],
    [["seek", "1"], /TypeError/],
    [["load", null], /TypeError/],
    [["load", "hello"], /SyntaxError: .*not the record/],
    [["load", record.slice(0, -3)], /SyntaxError: .*incomplete/],
    [["load", record.replace("classic", "single")], /SyntaxError: .*damaged/],
    [["load", `3${record.slice(1)}`], /SyntaxError: .*newer/],
    [["newGame", null], /TypeError/],
    [["newGame", { size: 5 }], /TypeError: .*boardSize.*not "size"/],
    [["newGame", { rules: "threes" }], /RangeError: .*classic, single/],
    [["newGame", { boardSize: 9 }], /RangeError: .*3 to 8, not 9/],
    [["newGame", { goal: 1000 }], /RangeError: .*power of two/],
    [["newGame", { seed: 7 }], /TypeError/],
    [["newGame", { seed: "x".repeat(257) }], /RangeError: .*256 characters/],
    [["newGame", { board: [2, 2] }], /RangeError: .*not 2/],
    [["newGame", { board: rows("2"), boardSize: 5 }], /RangeError: .*25 cells, not 16/],
    [
      [
        "newGame",
        {
          board: [
            [2, 2],
            [0, 0, 0, 0],
            [0, 0, 0],
          ],
        },
      ],
      /RangeError: .*every row/,
    ],
    [["newGame", { board: rows("3") }], /RangeError: .*not 3/],
    [["newGame", { board: rows("0") }], /RangeError: .*one tile/],
    [["newGame", { board: rows("2097152") }], /RangeError: .*1,048,576/],
    [["newGame", { board: rows(`${2 ** 200}`) }], /RangeError: .*1,048,576/],
  ]) {
    await expect(game.call(...call)).rejects.toThrow(error);
  }
  expect(await game.state()).toEqual(before);
});
