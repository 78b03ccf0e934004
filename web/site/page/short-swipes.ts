import type { Game } from "../../game/game.ts";

/** A near miss weighs as much as this many swipes that were long enough. */
const weight = 3;
const tooMany = 4 * weight;

/** Gives a function to call at each near miss. If they keep coming, it calls `onTooMany`. */
export function watchNearMisses(game: Game, onTooMany: () => void): () => void {
  let trouble = 0;
  game.listen({
    change({ cause }) {
      if (cause === "move") trouble = Math.max(trouble - 1, 0);
    },
  });
  return () => {
    trouble += weight;
    if (trouble < tooMany) return;
    trouble = 0;
    onTooMany();
  };
}
