import type { Rules } from "../engine/types.ts";
import { type Bests, type Kind, kindOf, splitKind } from "./format.ts";
import { counts } from "./scores.ts";
import type { Store } from "./store.ts";

export interface Statistics extends Bests {
  rules: Rules;
  size: number;
  games: number;
  wins: number;
  /** How many games had each top tile, the highest tile first. */
  topTiles: [tile: number, games: number][];
}

/** For each kind that has been played, starting with the one on the board. */
export function statisticsOf(store: Store): Statistics[] {
  const { bests, last } = store.index();
  const played = store
    .games()
    .filter((game) => counts(game) && game.summary.moves > 0)
    .map((game) => game.summary);
  const scored = (Object.keys(bests) as Kind[]).filter((kind) => bests[kind]?.best);
  const kinds = [...new Set([...played.map(kindOf), ...scored])];
  kinds.sort((a, b) => Number(b === last) - Number(a === last));
  return kinds.map((kind) => {
    const games = played.filter((game) => kindOf(game) === kind);
    const topTiles = new Map<number, number>();
    for (const { topTile } of games) topTiles.set(topTile, (topTiles.get(topTile) ?? 0) + 1);
    return {
      ...splitKind(kind),
      best: 0,
      bestUnassisted: 0,
      ...bests[kind],
      games: games.length,
      wins: games.filter((game) => game.won).length,
      topTiles: [...topTiles].sort(([a], [b]) => b - a),
    };
  });
}
