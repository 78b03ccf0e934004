// What the engine and the coach have to say, in the player's words.
import { grouped } from "../../engine/arguments.ts";
import {
  maxMoves,
  maxSeedCharacters,
  maxStartingTile,
  type Problem,
} from "../../engine/boundary.ts";
import type { Advice } from "../../game/game.ts";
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

/** To one decimal, and never rounded up to 100%. */
export const percent = (share: number) =>
  `${share < 1 ? Math.min(Math.round(share * 1000), 999) / 10 : 100}%`;

/** What speaks against a move, in a sentence. It is empty where nothing is proved. */
export function reasonText({ t, nameOf }: Voice, reason: Advice["warning"]): string {
  const { flaw, against, moves, chance, tile } = reason;
  const values = { direction: t(against), moves, tile: nameOf(tile) };
  if (flaw === "none") return "";
  if (flaw !== "risk") return t(flaw === "corner" ? "leavesCorner" : "missesMerge", values);
  return t(`${chance === 1 ? "loses" : "risk"}${moves === 1 ? "Now" : "Soon"}`, values);
}
