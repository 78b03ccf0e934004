import type { Rules } from "../engine/types.ts";
import { countedFamilies, groupBy } from "./families.ts";
import { type Bests, type Kind, kindOf, type SavedGame, splitKind } from "./format.ts";
import type { Store } from "./store.ts";

export interface Statistics extends Bests {
  rules: Rules;
  size: number;
  games: number;
  wins: number;
  /** Those of the wins in which undo or a hint was used. */
  assistedWins: number;
  /** How many games had each top tile, the highest tile first. */
  topTiles: [tile: number, games: number][];
}

/** A game counts once, with the best of its branches. */
function outcomeOf(family: SavedGame[]) {
  const summaries = family.map(({ summary }) => summary);
  const wins = summaries.filter(({ won }) => won);
  return {
    kind: kindOf((family[0] as SavedGame).summary),
    topTile: Math.max(...summaries.map(({ topTile }) => topTile)),
    won: wins.length > 0,
    assisted: wins.every(({ assists }) => assists),
  };
}

/** For each kind that has been played, starting with the one played last. */
export function statisticsOf(store: Store): Statistics[] {
  const saved = store.games();
  const { bests, last } = store.raiseBestsBy(saved);
  const played = groupBy(countedFamilies(saved).map(outcomeOf), ({ kind }) => kind);
  const scored = (Object.keys(bests) as Kind[]).filter((kind) => bests[kind]?.best);
  const kinds = [...new Set([...played.keys(), ...scored])];
  kinds.sort((a, b) => Number(b === last) - Number(a === last));
  return kinds.map((kind) => {
    const games = played.get(kind) ?? [];
    const wins = games.filter(({ won }) => won);
    const byTile = [...groupBy(games, ({ topTile }) => topTile)].sort(([a], [b]) => b - a);
    return {
      ...splitKind(kind),
      best: 0,
      bestUnassisted: 0,
      ...bests[kind],
      games: games.length,
      wins: wins.length,
      assistedWins: wins.filter(({ assisted }) => assisted).length,
      topTiles: byTile.map(([tile, { length }]) => [tile, length]),
    };
  });
}
