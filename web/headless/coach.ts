// The entry game-2048/coach: the element's coach, with no DOM.
import loadCoach from "asset:coach.wasm";
import loadEngine from "asset:engine.wasm";
import loadReader from "asset:reader.wasm";
import { type Ask, Coach } from "../coach/coach.ts";
import { fileOf, lackingIn } from "../coach/networks.ts";
import { createJudge } from "../coach/wasm.ts";
import { hintOf, speakerOf, verdictsOf } from "../element/words/reasons.ts";
import { quoted } from "../engine/arguments.ts";
import {
  defaultSize,
  type EngineExports,
  networks,
  ruleSets,
  startBare,
} from "../engine/boundary.ts";
import { Engine } from "../engine/engine.ts";
import { bytesOf, damaged } from "../engine/files.ts";
import { recordIn } from "../engine/foreign.ts";
import { readNewGame } from "../engine/position-text.ts";
import type { GameState, HeadlessCoach } from "../engine/types.ts";
import { lazy, slices } from "../engine/waiting.ts";
import { Translator } from "../words/translator.ts";

export type {
  Board,
  Direction,
  Grade,
  HeadlessCoach,
  Hint,
  Replayed,
  Rules,
  Values,
  Verdict,
} from "../engine/types.ts";

const hintOptions = ["board", "rules", "timeMs", "signal"];

/** A game's state stands for its board and its rules, so the rest of it is no mistake. */
const stateFields: Record<Exclude<keyof GameState, "board" | "rules">, true> = {
  score: true,
  bestScore: true,
  won: true,
  over: true,
  moveIndex: true,
  moveCount: true,
  canUndo: true,
  canRedo: true,
  assisted: true,
  goal: true,
  seed: true,
  startBoard: true,
  record: true,
};

/** Runs the judge in the caller's own thread, and loads each network when it is first needed. */
async function startJudge(): Promise<Ask> {
  const judge = await createJudge(await bytesOf(loadCoach));
  const lessons = networks.map((_, network) =>
    lazy(async () => judge.learn({ network, file: await bytesOf(fileOf(network).default) })),
  );
  const pause = slices();
  return async (topic, request, { signal } = {}) => {
    for (;;) {
      await pause();
      signal?.throwIfAborted();
      const answer = judge[topic](request as never);
      if (lackingIn(answer).length === 0) return answer as never;
      await Promise.all(lackingIn(answer).map((network) => lessons[network]?.()));
    }
  };
}

/** Starts a coach. It answers as the element does, in English. */
export async function createCoach(): Promise<HeadlessCoach> {
  const coach = new Coach(await startJudge());
  const engine = new Engine(
    await startBare<EngineExports>(await bytesOf(loadEngine)).catch(damaged),
  );
  const speaker = speakerOf({ translator: new Translator(), mayShow: () => true });
  return {
    async hint(options) {
      const { board, rules = ruleSets[0], timeMs, signal } = options;
      const isKnown = (name: string) =>
        hintOptions.includes(name) || ("moveIndex" in options && Object.hasOwn(stateFields, name));
      const unknown = Object.keys(options).find((name) => !isKnown(name));
      if (unknown)
        throw new TypeError(`Expected board, rules, timeMs or signal, not ${quoted(unknown)}.`);
      if (board === undefined)
        throw new TypeError("Expected a board among the options: hint({board}).");
      const start = readNewGame({ board, rules });
      // The engine has the last word on what a board may be.
      const timeline = engine.start({ rules, size: defaultSize, ...start });
      const position = { rules: timeline.rules, cells: timeline.cells() };
      timeline.free();
      return hintOf(
        speaker,
        await coach.hint(position, { timeMs, signal }, new AbortController().signal),
      );
    },

    async review(given, options = {}) {
      const review = await engine.inspect(await recordIn(given, loadReader), (timeline) =>
        coach.review(timeline, { ...options, listsBoards: true }),
      );
      return verdictsOf(speaker, review);
    },
  };
}
