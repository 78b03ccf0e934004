// Usage: strength.js [GAMES]. The coach's strength in wasm, on seeds that are never used for tuning.
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { createPlayer } from "../support/wasm.js";

/** Wilson's 95% interval. */
function share(hits, count) {
  const z = 1.96;
  const middle = (hits + z ** 2 / 2) / (count + z ** 2);
  const margin = (z / (count + z ** 2)) * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4);
  const percent = (value) => `${Math.round(100 * value)}%`;
  return `${percent(hits / count)} (${percent(middle - margin)} to ${percent(middle + margin)})`;
}

function report(games) {
  const sum = (of) => games.reduce((total, game) => total + of(game), 0);
  const mean = sum(({ score }) => score) / games.length;
  const deviation = Math.sqrt(sum(({ score }) => (score - mean) ** 2) / (games.length - 1));
  console.log(`Games: ${games.length}`);
  console.log(
    `CPU time a move: ${(sum((game) => game.cpuMs) / sum((game) => game.moves)).toFixed(2)} ms`,
  );
  console.log(
    `Mean score: ${Math.round(mean)} ± ${Math.round((1.96 * deviation) / Math.sqrt(games.length))}`,
  );
  for (const tile of [8192, 16384, 32768])
    console.log(
      `${tile}: ${share(
        sum(({ topTile }) => topTile >= tile),
        games.length,
      )}`,
    );
  console.log(`Memory: ${(Math.max(...games.map(({ bytes }) => bytes)) / 1e6).toFixed(1)} MB`);
}

if (process.send) {
  const play = await createPlayer();
  process.on("message", (seed) => process.send(play({ seed })));
  process.send(null);
} else {
  const count = Number(process.argv[2] ?? 100);
  const games = [];
  let dealt = 0;
  for (let core = 0; core < availableParallelism(); core++) {
    const child = fork(process.argv[1]).on("message", (game) => {
      if (game) console.error(`Game ${games.push(game)} of ${count}: ${game.score}`);
      if (game && games.length === count) report(games);
      if (dealt < count) child.send(`strength-${++dealt}`);
      else child.disconnect();
    });
  }
}
