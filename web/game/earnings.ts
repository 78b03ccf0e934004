// The player's mistakes and solved puzzles, in the database.
import type { Question } from "../coach/types.ts";
import { ofFamily } from "../store/database.ts";
import { today } from "../store/days.ts";
import { familyOf } from "../store/format.ts";
import { changesToHold, type Earnings, earningsIn } from "../store/memos.ts";
import { keyOf, type Mistake, perRound } from "../store/mistakes.ts";
import type { Game } from "./game.ts";

/** `family` is that of the game in which they were made. */
export const mistakesOf = (questions: Question[], family: string): Mistake[] =>
  questions.map((question) => ({ ...question, family, date: today(), answers: {} }));

/** It rejects if they cannot be read. */
export const readEarnings = async (game: Game): Promise<Earnings> =>
  earningsIn(await (await game.store()).memos("earned "));

export const readSolved = async (game: Game): Promise<string[]> =>
  earningsIn(await (await game.store()).memos("earned puzzle ")).course;

/** Those of a game that has been erased or deleted meanwhile are left out, and so are any beyond one round. */
export async function keepMistakes(game: Game, found: Mistake[] = []): Promise<void> {
  if (found.length === 0) return;
  const store = await game.store();
  const families = [...new Set(found.map(({ family }) => family))];
  const memos = await store.memos("earned ");
  const had = earningsIn(memos).mistakes;
  // This second wait for the database also lets a frame in between the two halves of the work.
  const saves = await Promise.all(
    families.map((family) => store.orThisVisit(() => store.search(ofFamily(family)))),
  );
  const living = new Set(saves.flat().map(({ id }) => familyOf(id)));
  const known = new Set(had.map(keyOf));
  const fresh = found.filter((it) => !known.has(keyOf(it)));
  const newOf = (family: string) => {
    const isOfIt = (it: Mistake) => it.family === family;
    return fresh.filter(isOfIt).slice(0, Math.max(perRound - had.filter(isOfIt).length, 0));
  };
  store.keepMemos(changesToHold([...had, ...[...living].flatMap(newOf)], memos));
}
