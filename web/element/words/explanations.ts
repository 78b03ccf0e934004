// What the engine has to say, in the player's words.
import { grouped } from "../../engine/arguments.ts";
import {
  maxMoves,
  maxSeedCharacters,
  maxStartingTile,
  type Problem,
} from "../../engine/boundary.ts";
import type { Voice } from "../panel/voice.ts";

/** Why a game cannot be opened. */
export function problemText({ t }: Voice, problem: Problem): string {
  const limits = {
    tooManyMoves: maxMoves,
    seedTooLong: maxSeedCharacters,
    tileTooHigh: maxStartingTile,
  };
  if (problem in limits) {
    const key = problem as keyof typeof limits;
    return t(key, { limit: grouped(limits[key]) });
  }
  if (problem === "newer") return t("newerRecord");
  return t(problem === "incomplete" || problem === "emptyBoard" ? problem : "damaged");
}
