import type { Rules } from "../engine/types.ts";
import { type Bests, groupBy, type Index, type Kind, splitKind } from "./format.ts";
import { type Progress, progressOf } from "./progress.ts";
import type { Result } from "./results.ts";

export interface Statistics extends Bests {
  rules: Rules;
  size: number;
  games: number;
  wins: number;
  /** Those of the wins in which undo or a hint was used. */
  assistedWins: number;
  /** How many games had each top tile, the highest tile first. */
  topTiles: [tile: number, games: number][];
  progress: Progress;
}

const topTileOf = ({ branches }: Result) =>
  Math.max(...branches.map(({ summary }) => summary.topTile));

/** For each kind that has been played, starting with the one played last. */
export function statisticsOf(results: Result[], { bests, last }: Index): Statistics[] {
  const played = groupBy(results, ({ kind }) => kind);
  const scored = (Object.keys(bests) as Kind[]).filter((kind) => bests[kind]?.best);
  const kinds = [...new Set([...played.keys(), ...scored])];
  kinds.sort((a, b) => Number(b === last) - Number(a === last));
  return kinds.map((kind) => {
    const games = played.get(kind) ?? [];
    const won = games.filter(({ wins }) => wins.length > 0);
    const byTile = [...groupBy(games, topTileOf)].sort(([a], [b]) => b - a);
    return {
      ...splitKind(kind),
      best: 0,
      bestUnassisted: 0,
      ...bests[kind],
      games: games.length,
      wins: won.length,
      assistedWins: won.filter(({ wins }) => wins.every(({ summary }) => summary.assists)).length,
      topTiles: byTile.map(([tile, { length }]) => [tile, length]),
      progress: progressOf(games),
    };
  });
}
