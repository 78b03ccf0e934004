// The built engine and coach, in Node.
import { readFileSync } from "node:fs";
import { createJudge } from "../../web/coach/wasm.ts";
import { networks, startBare } from "../../web/engine/boundary.ts";
import { Engine } from "../../web/engine/engine.ts";

export const createEngine = async () =>
  new Engine(await startBare(readFileSync("build/wasm/engine.wasm")));

export async function startJudge() {
  const judge = await createJudge(readFileSync("build/wasm/coach.wasm"));
  for (const [network, name] of networks.entries()) {
    judge.learn({ network, file: readFileSync(`src/coach/networks/${name}.bin`) });
  }
  return judge;
}

/** A function that lets the coach play a game, as autoplay or else `byHints`. It stops at the tile `until`. */
export async function createPlayer() {
  const [engine, judge] = [await createEngine(), await startJudge()];
  return ({
    rules = "classic",
    size = 4,
    seed,
    cells,
    until = Infinity,
    moves = Infinity,
    byHints,
  }) => {
    const timeline = engine.start({ rules, size, seed, cells });
    let nodes = 0;
    const start = process.cpuUsage();
    while (!timeline.over && timeline.cursor < moves && Math.max(...timeline.cells()) < until) {
      const advice = judge[byHints ? "hint" : "bestMove"]({ rules, cells: timeline.cells() });
      timeline.play(advice.direction);
      nodes += advice.nodes ?? 0;
    }
    const cpuMs = process.cpuUsage(start).user / 1000;
    const [summary, record] = [timeline.summary(), timeline.record()];
    timeline.free();
    return { ...summary, record, nodes, cpuMs, bytes: judge.memoryBytes() };
  };
}
