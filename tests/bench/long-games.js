// How our costs grow with the length of a game. The original keeps no history to compare.
import { phone } from "../browser/support/browsers.js";
import { Player } from "../browser/support/player.js";
import { exposeWasmMemory } from "../browser/support/spies.js";
import { hostPage } from "../browser/support/test.js";
import { longGame } from "../support/native.js";

const [short, long, longest] = [100, 100_000, 1_000_000].map((moves) => longGame(moves).record);

/** Runs in the page: milliseconds for one move and for one undo, from the end of a record on. */
async function timeSteps(game, record) {
  const times = { move: 0, undo: 0 };
  const rounds = 8;
  const steps = 64;
  for (let round = 0; round < rounds; round++) {
    await game.load(record);
    const start = performance.now();
    for (let moved = 0, turn = 0; moved < steps; turn++) {
      moved += await game.move(["left", "down", "right", "up"][turn % 4]);
    }
    const middle = performance.now();
    for (let step = 0; step < steps; step++) await game.undo();
    times.move += (middle - start) / (rounds * steps);
    times.undo += (performance.now() - middle) / (rounds * steps);
  }
  return times;
}

/** Runs in the page: how long a record takes to open, and the longest that a timer had to wait. */
async function timeOpening(game, record) {
  const ticks = [performance.now()];
  const timer = setInterval(() => ticks.push(performance.now()));
  await game.load(record);
  clearInterval(timer);
  ticks.push(performance.now());
  return {
    total: ticks.at(-1) - ticks[0],
    stall: Math.max(...ticks.slice(1).map((tick, at) => tick - ticks[at])),
  };
}

export async function measureLongGames(browser, site) {
  const page = await browser.newPage(phone);
  await page.addInitScript(exposeWasmMemory);
  site.pages["/host"] = hostPage("<game-2048></game-2048>");
  const game = await new Player(page).open(`${site.origin}/host`);
  await game.play(200);
  await game.expectDrawn();
  const memory = await page.evaluate("wasmBytes()");
  const time = (measure, record) => game.element.evaluate(measure, record);
  await game.set({ hidden: true }); // drawing in software would compete for the same cores

  await time(timeSteps, short); // warms up
  const [early, late] = [await time(timeSteps, short), await time(timeSteps, long)];
  const [opening, longOpening] = [await time(timeOpening, long), await time(timeOpening, longest)];
  const mostMemory = await page.evaluate("wasmBytes()");
  await game.set({ storageKey: "bench" });
  const saved = await time(timeSteps, long);
  await page.close();
  return {
    "Wasm memory for one game (MB)": memory / 1e6,
    "Wasm memory after 1,000,000 moves (MB)": mostMemory / 1e6,
    "A move at move 100 (ms)": early.move,
    "A move at 100,000, against 100": late.move / early.move,
    "An undo at 100,000, against 100": late.undo / early.undo,
    "The save at move 100,000 (ms)": saved.move - late.move,
    "Opening 100,000 moves (ms)": opening.total,
    "Opening 1,000,000 moves (ms)": longOpening.total,
    "Longest stall while opening them (ms)": longOpening.stall,
  };
}
