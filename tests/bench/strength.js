// Usage: strength.js GAMES [PART...]. The coach's strength in wasm, on seeds never used for tuning.
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { rows } from "../support/boards.js";
import { dice } from "../support/dice.js";
import { native } from "../support/native.js";
import { createEngine, createPlayer, startJudge } from "../support/wasm.js";

const sum = (list, of) => list.reduce((total, item) => total + of(item), 0);

/** With Wilson's 95% interval. */
function share(list, holds, digits = 0) {
  const [z, count, hits] = [1.96, list.length, list.filter(holds).length];
  const middle = (hits + z ** 2 / 2) / (count + z ** 2);
  const margin = (z / (count + z ** 2)) * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4);
  const percent = (value) => `${(100 * value).toFixed(digits)}%`;
  return `${percent(hits / count)} (${percent(middle - margin)} to ${percent(middle + margin)}) of ${count}`;
}

function meanScore(games) {
  const mean = sum(games, ({ score }) => score) / games.length;
  const variance = sum(games, ({ score }) => (score - mean) ** 2) / (games.length - 1);
  return `${Math.round(mean)} ± ${Math.round(1.96 * Math.sqrt(variance / games.length))}`;
}

const reaching = (games, tile) => `${tile}: ${share(games, ({ topTile }) => topTile >= tile)}`;
const costOf = (games) =>
  `${(sum(games, (game) => game.cpuMs) / sum(games, (game) => game.moves)).toFixed(2)} ms a move, ` +
  `${(Math.max(...games.map(({ bytes }) => bytes)) / 1e6).toFixed(0)} MB`;

/** Plays on all cores. */
function playAll(orders) {
  const [games, waiting] = [[], [...orders]];
  return new Promise((resolve) => {
    for (let core = 0; core < availableParallelism(); core++) {
      const child = fork(process.argv[1]).on("message", (game) => {
        if (game) console.error(`Game ${games.push(game)} of ${orders.length}: ${game.score}`);
        if (games.length === orders.length) resolve(games);
        if (waiting.length > 0) child.send(waiting.shift());
        else child.disconnect();
      });
    }
  });
}

const count = Number(process.argv[2]);
const seeds = (length = count) => Array.from({ length }, (_, game) => `strength-${game + 1}`);

/** From the formation and two new tiles, until 32768. */
async function endgames(formation, length) {
  const { roll, pick } = dice(2048);
  const orders = seeds(length).map((seed) => {
    const cells = rows(formation).flat();
    for (const _ of [1, 2]) {
      cells[pick([...cells.keys()].filter((cell) => !cells[cell]))] = roll(10) ? 2 : 4;
    }
    return { seed, cells, until: 32768 };
  });
  const games = await playAll(orders);
  console.log(`From ${formation}. ${reaching(games, 32768)}. ${costOf(games)}`);
  return games;
}

/** A hint's worths at every tenth position of the games, against the exact ones. */
async function compareWithExact(games) {
  const [engine, judge] = [await createEngine(), await startJudge()];
  const [solution, ...exact] = native("solve", games.map(({ record }) => record).join("\n"));
  const positions = [];
  for (const { record } of games) {
    await engine.inspect(record, (timeline) => {
      for (let index = 0; index < timeline.moveCount; index++)
        positions.push(timeline.cells(index));
    });
  }
  const errors = positions.flatMap((cells, index) => {
    if (index % 10 > 0) return [];
    const worths = Object.entries(judge.hint({ rules: "classic", cells }).values);
    return worths.flatMap(([way, worth]) =>
      worth === null ? [] : Math.abs(worth - exact[index][way]),
    );
  });
  console.log(`3×3, perfect play: ${solution.meanScore.toFixed(1)}`);
  console.log(
    `3×3, worths off by more than ten points: ${share(errors, (error) => error > 0.1, 1)}`,
  );
}

/** The CPU time of reviewing 1,000 moves, against that of autoplay in the same positions. */
async function timeReview(name, choose) {
  const [engine, judge] = [await createEngine(), await startJudge()];
  const moves = [];
  for (const seed of seeds(100)) {
    const timeline = engine.start({ rules: "classic", size: 4, seed });
    while (!timeline.over && moves.length < 1000) {
      const position = { rules: "classic", cells: timeline.cells() };
      moves.push({ ...position, played: choose(judge.hint({ ...position, timeMs: 0 })) });
      timeline.play(moves.at(-1).played);
    }
  }
  const msOf = (work) => {
    const start = process.cpuUsage();
    work();
    return Math.round(process.cpuUsage(start).user / 1000);
  };
  const review = msOf(() => judge.verdicts(moves));
  const autoplay = msOf(() => moves.map((move) => judge.hint({ ...move, timeMs: 0 })));
  console.log(`Review of ${name}: ${review} ms, ${(review / autoplay).toFixed(2)} of autoplay's`);
}

const parts = {
  async review() {
    const { roll } = dice(1);
    await timeReview("a fair player", ({ ranking }) => ranking[roll(4) ? 0 : 1] ?? ranking[0]);
    await timeReview("a blind player", ({ ranking }) =>
      ["left", "down", "right", "up"].find((way) => ranking.includes(way)),
    );
  },
  async block() {
    const games = [];
    for (const block of [
      "16384 8192 4096 / 2048 1024 512",
      "16384 4096 1024 / 8192 2048 512",
      "16384 8192 4096 / 512 1024 2048",
      "8192 16384 2048 / 4096 512 1024",
    ]) {
      games.push(...(await endgames(block, count)));
    }
    console.log(`From all four blocks. ${reaching(games, 32768)}`);
  },
  snake: () => endgames("16384 8192 4096 2048 / 0 0 512 1024", 4 * count),
  async cramped() {
    await endgames("16384 8192 4096 / 2048 1024 / 512", count);
    await endgames("16384 8192 4096 / 2048 1024 512 / 256", count);
  },
  async whole() {
    const games = await playAll(seeds().map((seed) => ({ seed })));
    const tiles = [16384, 32768].map((tile) => reaching(games, tile));
    console.log(`4×4: ${meanScore(games)}. ${tiles.join(". ")}. ${costOf(games)}`);
  },
  async small() {
    const games = await playAll(seeds(4 * count).map((seed) => ({ seed, size: 3 })));
    console.log(`3×3: ${meanScore(games)} in ${games.length} games. ${costOf(games)}`);
    await compareWithExact(games.slice(0, count / 2));
  },
};

if (process.send) {
  const play = await createPlayer();
  process.on("message", (order) => process.send(play(order)));
  process.send(null);
} else {
  const chosen = process.argv.slice(3);
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) await parts[name]();
}
