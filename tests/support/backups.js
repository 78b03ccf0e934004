import { createEngine } from "./wasm.js";

/** The text of a backup with that many short games, all unfinished. */
export async function backupOf(count, moves = 9, size = 4) {
  const engine = await createEngine();
  const games = Array.from({ length: count }, (_, number) => {
    const timeline = engine.start({ rules: "classic", size, seed: `${number}` });
    for (let turn = 0; timeline.cursor < moves; turn++)
      timeline.play(["left", "down", "right", "up"][turn % 4]);
    const [record, summary] = [timeline.record(), timeline.summary()];
    timeline.free();
    const date = new Date(Date.UTC(2026, 0, 1, 0, number)).toISOString();
    return { id: `game${number}`, date, own: true, revision: moves, record, summary };
  });
  return JSON.stringify({ format: "game-2048", version: 1, current: {}, bests: {}, games });
}
