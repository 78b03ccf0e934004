// Input that is made to be slow: long boards, open puzzles, and huge files.

import { phone } from "../browser/support/browsers.js";
import { Player } from "../browser/support/player.js";
import { choose } from "../browser/support/site.js";
import { hostPage } from "../browser/support/test.js";
import { rows } from "../support/boards.js";
import { dice } from "../support/dice.js";
import { longGame } from "../support/native.js";
import { andstatusOf } from "../support/replays.js";
import { slowUnits } from "../support/slow-texts.js";
import { createEngine } from "../support/wasm.js";
import { like, say } from "../support/words.js";
import { watch } from "./watch.js";

/** Runs in the page: the longest that it takes to accept or refuse one of the boards. */
async function timeBoards(game, boards) {
  await game.newGame({ board: "2 0 0 / 0 0 0 / 0 0 0" }); // This fetches the reader.
  let longest = 0;
  for (const board of boards) {
    const start = performance.now();
    await game.newGame({ board }).catch(() => {});
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

/** Runs in the page: the longest hint, when each puzzle is played by its hints for some `steps`. */
async function timeHints(game, { puzzles, timeMs }) {
  let longest = 0;
  for (const { moveLimit, steps = 1, ...start } of puzzles) {
    game.moveLimit = null;
    await game.newGame(start);
    await game.hint({ timeMs: 0 }); // This fetches the network.
    game.moveLimit = moveLimit;
    for (let step = 0; step < steps && !game.state.over; step++) {
      const asked = performance.now();
      const { direction } = await game.hint({ timeMs });
      longest = Math.max(longest, performance.now() - asked);
      await game.move(direction);
    }
  }
  return longest;
}

/** On each size, boards from almost empty to crowded, with goals that are near and far. */
function openPuzzles() {
  const { roll, pick } = dice(1);
  const scattered = (size, tenths) => ({
    rules: pick(["classic", "classic", "single"]),
    board: Array.from({ length: size ** 2 }, (_, cell) =>
      cell === 0 || roll(10) < tenths ? 2 ** (1 + roll(5)) : 0,
    ),
    goal: pick([64, 128, 256]),
    moveLimit: pick([12, 30, 1_000_000]),
  });
  return [
    { rules: "classic", boardSize: 4, seed: "a", goal: 64, moveLimit: 30, steps: 30 },
    { board: rows("16 8 4 2 2", 8), goal: 64, moveLimit: 12 },
    { board: rows("2 2", 8), goal: 2 ** 26, moveLimit: 1_000_000 },
    ...[3, 4, 5, 6, 7, 8].flatMap((size) => [1, 3, 5, 8].map((it) => scattered(size, it))),
  ];
}

/** Gives the open sheet a file or a paste of `length` characters, and waits until `shown` matches `pattern`. */
async function timeGiving(
  game,
  { type, start = "", filler = " ", length = 0, shown = ".status", pattern },
) {
  await game.page.evaluate(watch, [type, shown, pattern]);
  await game.page.locator(type === "paste" ? "#replay" : "[type=file]").evaluate(
    async (field, [type, start, filler, length]) => {
      const [content, data] = [start.padEnd(length, filler), new DataTransfer()];
      if (type === "paste") data.setData("text", content);
      else data.items.add(new File([content], "given.json"));
      if (type === "change") field.files = data.files;
      await new Promise((resolve) => setTimeout(resolve, 500)); // Making it is no part of the time.
      field.dispatchEvent(new ClipboardEvent(type, { clipboardData: data }));
    },
    [type, start, filler, length],
  );
  return game.page.evaluate("watched");
}

async function measureFiles(page, site) {
  const game = await new Player(page).open(site.origin);
  const give = async (sheet, given) => {
    await choose(await game.reload(), sheet);
    return timeGiving(game, given);
  };
  const head = '{"format":"game-2048","version":1,"current":{},"bests":{},"games":[';
  const refusals = [];
  for (const [start, filler] of [
    ["", "["],
    ['{"a":', "["],
    [head, "[],"],
  ]) {
    const junk = { type: "change", start, filler, length: 99e6, pattern: like("refused") };
    refusals.push((await give(say("backup"), junk)).total);
  }
  const opening = say("openGame");
  const pasted = await give(opening, {
    type: "paste",
    filler: "junk ",
    length: 1e7,
    pattern: like("replayUnknown"),
  });
  const start = await (await createEngine()).inspect(longGame(14_000).record, andstatusOf);
  const opened = await give(opening, {
    type: "change",
    start,
    shown: ".side",
    pattern: like("elsewhere"),
  });
  return {
    "Refusing 99 MB of brackets as a backup (ms)": Math.max(...refusals),
    "Refusing 10 MB of pasted junk (ms)": pasted.total,
    "A file of andstatus (MB)": start.length / 1e6,
    "Opening it (ms)": opened.total,
    "Longest stall while opening it (ms)": opened.stall,
  };
}

export async function measureHardInput(browser, site) {
  const page = await browser.newPage(phone);
  site.pages["/host"] = hostPage("<game-2048 hidden></game-2048>");
  const { element } = await new Player(page).open(`${site.origin}/host`);
  const boards = slowUnits.map((unit) => `${"".padEnd(9998, unit)}2.`);
  const hints = (timeMs) => element.evaluate(timeHints, { puzzles: openPuzzles(), timeMs });
  const Ours = {
    "The slowest board of 10,000 characters (ms)": await element.evaluate(timeBoards, boards),
    "The slowest hint in a puzzle (ms)": await hints(undefined),
    "The same with a `timeMs` of 50 (ms)": await hints(50),
    "The same with a `timeMs` of 100 (ms)": await hints(100),
    ...(await measureFiles(page, site)),
  };
  await page.close();
  return { Ours };
}
