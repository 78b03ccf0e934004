// A game that has branched, by an undo or in two places at once, is a family of saved games.
import type { Engine } from "../engine/engine.ts";
import { dateOfDaily, firstAttempt } from "./daily.ts";
import { familyOf, kindOf, type SavedGame } from "./format.ts";
import { counts } from "./scores.ts";

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  }
  return groups;
}

export const familyKey = ({ id, own, summary }: SavedGame) =>
  [familyOf(id), own, kindOf(summary), summary.seed].join(" ");

/** Decides between two copies of the same moves, whichever of them is here and which in a file. */
function isAtLeast(one: SavedGame, other: SavedGame): boolean {
  const rank = ({ record, summary, date, revision }: SavedGame) =>
    [
      record !== null,
      summary.won,
      summary.assists,
      Date.parse(date),
      revision,
      record ?? "",
    ] as const;
  const [ranks, others] = [rank(one), rank(other)];
  const at = ranks.findIndex((value, index) => value !== others[index]);
  return at < 0 || (ranks[at] ?? 0) > (others[at] ?? 0);
}

/** Whether `one` holds all that `other`, of the same family, does. */
export function covers(engine: Engine, one: SavedGame, other: SavedGame): boolean {
  const [mine, theirs] = [one.summary, other.summary];
  if (theirs.won && !mine.won) return false;
  if (one.record === null || other.record === null) {
    return mine.moves === theirs.moves && mine.score === theirs.score && isAtLeast(one, other);
  }
  const relation = engine.relate(one.record, other.record);
  return relation === "later" || (relation === "same" && isAtLeast(one, other));
}

/** The branches of a family, without their earlier stages. Of equals, the first stays. */
export function branchesOf(engine: Engine, family: SavedGame[]): SavedGame[] {
  let branches: SavedGame[] = [];
  for (const game of family) {
    if (branches.some((branch) => covers(engine, branch, game))) continue;
    branches = [...branches.filter((branch) => !covers(engine, game, branch)), game];
  }
  return branches;
}

/** The families that count: played, one's own, and of a daily only the first attempt. */
export function countedFamilies(games: SavedGame[]): SavedGame[][] {
  const played = games.filter((game) => counts(game) && game.summary.moves > 0);
  const byDaily = groupBy(played, ({ summary }) => dateOfDaily(summary));
  return [...byDaily].flatMap(([date, attempts]) => {
    const families = groupBy(attempts, familyKey);
    return date
      ? [families.get(familyKey(firstAttempt(attempts) as SavedGame)) ?? []]
      : [...families.values()];
  });
}
