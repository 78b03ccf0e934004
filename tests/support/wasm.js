// The built engine and coach, in Node.
import { readFileSync } from "node:fs";
import { createJudge } from "../../web/coach/wasm.ts";
import { startBare } from "../../web/engine/boundary.ts";
import { Engine } from "../../web/engine/engine.ts";

export const createEngine = async () =>
  new Engine(await startBare(readFileSync("build/wasm/engine.wasm")));

export const startJudge = () =>
  createJudge(readFileSync("build/wasm/coach.wasm"), readFileSync("src/coach/network.bin"));

/** A function that lets the coach play a game. */
export async function createPlayer() {
  const [engine, judge] = [await createEngine(), await startJudge()];
  return ({ rules = "classic", size = 4, seed, moves = Infinity }) => {
    const timeline = engine.start({ rules, size, seed });
    let nodes = 0;
    const start = process.cpuUsage();
    while (!timeline.over && timeline.cursor < moves) {
      timeline.play(judge.hint({ rules, cells: timeline.cells(), timeMs: 0 }).direction);
      nodes += judge.cost().nodes;
    }
    const cpuMs = process.cpuUsage(start).user / 1000;
    const summary = timeline.summary();
    timeline.free();
    return { ...summary, nodes, cpuMs, bytes: judge.cost().bytes };
  };
}
