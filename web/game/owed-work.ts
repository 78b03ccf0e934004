// Does the work that owing.ts has recorded. What cannot be done now stays for the next time.
import { defaultSize, expertSum } from "../engine/boundary.ts";
import { isRefusal, unlessFault } from "../engine/errors.ts";
import { familyOf, type SavedGame } from "../store/format.ts";
import type { Mistake } from "../store/mistakes.ts";
import { keepMistakes, mistakesOf } from "./earnings.ts";
import type { Game } from "./game.ts";
import { type Debt, debtPrefix, type OwedQuestion, oweReviewOf } from "./owing.ts";
import { reviewGame } from "./reviewing.ts";

/** Older ones would only give questions that there is no room for. */
const mostDebts = 40;

const passes = new WeakMap<Game, Promise<void>>();

/** Unasked, only a game is reviewed for which the small network will do. */
async function mayReview(game: Game, record: string): Promise<boolean> {
  const { connection } = globalThis.navigator as { connection?: { saveData?: boolean } };
  const engine = await game.run((it) => it.engine);
  const cells = await engine.inspect(record, (it) => it.cells(it.moveCount));
  const isSmall = cells.length === defaultSize ** 2 && cells.reduce((a, b) => a + b) < expertSum;
  return isSmall && !connection?.saveData;
}

/** The one that a held swipe makes, if it makes one. */
async function warnedMistake(game: Game, { position, played, family }: OwedQuestion) {
  const asked = { ...position, moves: Uint8Array.from(position.moves) };
  const question = await (await game.coach()).question(asked, played);
  return mistakesOf(question ? [question] : [], family);
}

/** There are none to be had while the coach lacks its network. */
async function mistakesFor(game: Game, debt: Debt): Promise<Mistake[] | undefined> {
  if ("question" in debt) return warnedMistake(game, debt.question);
  if (!(await mayReview(game, debt.review.record))) return [];
  const { isMakeshift, mistakes } = await reviewGame(game, {}, debt.review);
  return isMakeshift ? undefined : mistakes;
}

async function payAll(game: Game): Promise<void> {
  const store = await game.store();
  const debts = (await store.memos(debtPrefix)) as [string, Debt][];
  debts.sort(([, a], [, b]) => b.date - a.date);
  store.keepMemos(debts.splice(mostDebts).map(([key]) => [key, undefined]));
  for (const [key, debt] of debts) {
    // A record that cannot be read must not stand in the way of the others for ever.
    const found = await mistakesFor(game, debt).catch((error) => {
      if (isRefusal(error) && error.refusal === "damaged") return [];
      throw error;
    });
    if (!found) return;
    await keepMistakes(game, found);
    store.keepMemos([[key, undefined]]);
  }
}

export const isWorkOwed = async (game: Game): Promise<boolean> =>
  (await (await game.store()).memos(debtPrefix)).length > 0;

/** Resolves when all that was owed at the call has been done, or has had to be put off. */
export function doOwedWork(game: Game): Promise<void> {
  const pass = Promise.allSettled([passes.get(game)]).then(() => payAll(game).catch(unlessFault));
  passes.set(game, pass);
  return pass;
}

/** For games whose review is of an earlier version, and so has not counted the slips against each rule. */
export async function reviewAgain(game: Game, games: SavedGame[]): Promise<void> {
  const store = await game.store();
  for (const { id, record } of games)
    if (record) oweReviewOf({ store }, { record, family: familyOf(id), chosen: undefined });
  await doOwedWork(game);
}
