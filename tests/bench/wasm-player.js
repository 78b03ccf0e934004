// The built game and coach, playing together in Node.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createJudge } from "../../web/coach/wasm.ts";
import { directions, Engine, ruleSets } from "../../web/element/engine.ts";

export async function createEngine() {
  // The glue code names these two. Only a screen would use them.
  Object.assign(globalThis, { window: {}, document: {} });
  const module = new WebAssembly.Module(readFileSync("build/wasm/game.wasm"));
  const wasm = await createRequire(import.meta.url)("../../build/wasm/game.cjs")({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  for (const name of ["window", "document"]) delete globalThis[name];
  return new Engine(wasm);
}

export async function createPlayer() {
  const engine = await createEngine();
  const { judge, memory } = await createJudge(
    readFileSync("build/wasm/coach.wasm"),
    readFileSync("src/coach/network.bin"),
  );

  return ({ rules = "classic", size = 4, seed, moves = Infinity }) => {
    engine.draftNew({ rules, size, seed, cells: [] });
    engine.openDraft();
    let [status, nodes] = [engine.status(), 0];
    const start = process.cpuUsage();
    for (; !status.over && status.cursor < moves; status = engine.status()) {
      const answer = judge({ rules: ruleSets.indexOf(rules), cells: status.cells, timeMs: 0 });
      nodes += answer.nodes;
      engine.play(directions[answer.shares.indexOf(1)], status);
    }
    return {
      score: status.score,
      top: status.finalTopTile,
      moves: status.cursor,
      nodes,
      cpuMs: process.cpuUsage(start).user / 1000,
      bytes: memory.buffer.byteLength,
    };
  };
}
