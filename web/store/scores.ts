import { usedAutoplay } from "../engine/boundary.ts";
import type { Bests, Index, Kind, SavedGame } from "./format.ts";

/** Only the player's own games count, and none that autoplay has touched. */
export const counts = ({ own, summary }: Pick<SavedGame, "own" | "summary">) =>
  own && !(summary.assists & usedAutoplay);

export function bestsOf(game: Pick<SavedGame, "own" | "summary">): Bests {
  const best = counts(game) ? game.summary.score : 0;
  return { best, bestUnassisted: game.summary.assists ? 0 : best };
}

/** A best score never falls. */
export function raiseBests(index: Index, kind: Kind, { best, bestUnassisted }: Bests): void {
  const old = index.bests[kind];
  index.bests[kind] = {
    best: Math.max(best, old?.best ?? 0),
    bestUnassisted: Math.max(bestUnassisted, old?.bestUnassisted ?? 0),
  };
}
