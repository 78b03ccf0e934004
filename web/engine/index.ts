// The entry game-2048/engine: the game's own rules, with no DOM.
import loadBinary from "asset:engine.wasm";
import loadReader from "asset:reader.wasm";
import { checkDirection } from "./arguments.ts";
import { defaultSize, type EngineExports, ruleSets, startBare } from "./boundary.ts";
import { Engine } from "./engine.ts";
import { recordIn } from "./foreign.ts";
import { readNewGame } from "./position-text.ts";
import { rowsOf, stateOf } from "./state.ts";
import type { HeadlessGame, NewGameOptions, Replayed, State } from "./types.ts";
import { lazy, slices } from "./waiting.ts";

export type {
  Board,
  Direction,
  HeadlessGame,
  NewGameOptions,
  Preview,
  Replayed,
  Rules,
  State,
} from "./types.ts";

const start = lazy(async () => {
  const wasm = await startBare<EngineExports>(await (await loadBinary()).arrayBuffer());
  return { engine: new Engine(wasm), leftovers: new FinalizationRegistry(wasm._free_timeline) };
});

// Abandoned games are freed between tasks, so a loop over many must not be one long task.
const pause = slices();

/** The state that a record, a shared link or another app's replay leads to. Rejects as `load` does. */
export async function replay(given: Replayed): Promise<State> {
  const record = await recordIn(given, loadReader);
  return (await start()).engine.inspect(record, (timeline) => stateOf(timeline, {}));
}

/** Starts a game, with the options of the element's `newGame`. */
export async function createGame(options: NewGameOptions = {}): Promise<HeadlessGame> {
  const { rules = ruleSets[0], size = defaultSize, ...wanted } = readNewGame(options);
  const { engine, leftovers } = await start();
  await pause();
  const timeline = engine.start({ rules, size, ...wanted });
  leftovers.register(timeline, timeline.handle);

  let state: State | undefined;
  const changed = (happened: boolean) => {
    if (happened) state = undefined;
    return happened;
  };
  return {
    get state() {
      state ??= stateOf(timeline, {});
      return state;
    },
    move: (direction) => changed(timeline.play(checkDirection(direction))),
    undo: () => changed(timeline.undo()),
    preview(direction) {
      const slid = timeline.preview(checkDirection(direction));
      return slid ? { board: rowsOf(slid.cells), points: slid.points } : null;
    },
  };
}
