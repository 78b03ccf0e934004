// The player's mistakes as questions, and which of them are asked when.
import type { Rule } from "../engine/boundary.ts";
import type { Direction, Rules } from "../engine/types.ts";
import { dayAfter } from "./days.ts";
import { groupBy } from "./format.ts";

/** docs/formats.md describes it. */
export interface Mistake {
  rules: Rules;
  cells: number[];
  home: number;
  played: Direction;
  best: Direction;
  ways: Direction[];
  weight: number;
  /** The one that the played move breaks. Those of version 1.1 have none. */
  rule?: Rule;
  family: string;
  date: string;
  /** By day, whether it was answered rightly. */
  answers: Record<string, boolean>;
}

/** A day asks at most this many, and a game gives no more. */
export const perRound = 5;
/**
 * A missed question comes back after one day. Each right answer then brings the next wait, and the
 * third ends it.
 */
const waits = [1, 3, 7];
const mostUnasked = 40;
const mostAsked = 200;

export const keyOf = ({ rules, cells }: Mistake) => `${rules} ${cells}`;
export const isAsked = ({ answers }: Mistake) => Object.keys(answers).length > 0;

/** A miss outweighs a right answer of the same day. */
export function withAnswers(mistake: Mistake, more: [day: string, isRight: boolean][]): Mistake {
  const answers = { ...mistake.answers };
  for (const [day, isRight] of more) answers[day] = isRight && answers[day] !== false;
  return { ...mistake, answers };
}

function joined(one: Mistake, other: Mistake): Mistake {
  const earlier = other.date < one.date ? other : one;
  return withAnswers({ ...earlier, answers: one.answers }, Object.entries(other.answers));
}

/** Where there is no room for all, those that will not come back go first. */
function spared(asked: Mistake[]): Mistake[] {
  if (asked.length <= mostAsked) return asked;
  return [...asked.filter(dueDayOf), ...asked.filter((it) => !dueDayOf(it))].slice(0, mostAsked);
}

/** Each position once, the newest day's first, and of those the heaviest. Neither order nor repeats matter. */
export function merged(mistakes: Mistake[]): Mistake[] {
  const byKey = [...groupBy(mistakes, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  const all = byKey.map(([, copies]) => copies.reduce(joined));
  all.sort((a, b) => (a.date === b.date ? b.weight - a.weight : a.date < b.date ? 1 : -1));
  const [asked, unasked] = [all.filter(isAsked), all.filter((it) => !isAsked(it))];
  const kept = new Set([...spared(asked), ...unasked.slice(0, mostUnasked)]);
  return all.filter((it) => kept.has(it));
}

/**
 * The day on which a missed question comes back. A right answer before that day changes nothing.
 */
export function dueDayOf({ answers }: Mistake): string | undefined {
  let [due, step]: [string | undefined, number] = [undefined, 0];
  for (const day of Object.keys(answers).sort()) {
    if (answers[day] && (!due || day < due)) continue;
    step = answers[day] ? step + 1 : 0;
    due = step < waits.length ? dayAfter(day, waits[step]) : undefined;
  }
  return due;
}

/** What is left to ask on that day: the questions that are due, and then new ones. */
export function roundOfDay(mistakes: Mistake[], day: string): Mistake[] {
  const open = mistakes.filter(({ answers }) => !(day in answers));
  const due = open.filter((it) => (dueDayOf(it) ?? "never") <= day).slice(0, perRound);
  const room = perRound - (mistakes.length - open.length) - due.length;
  return [...due, ...open.filter((it) => !isAsked(it)).slice(0, Math.max(room, 0))];
}

export const roundOfGame = (mistakes: Mistake[], family: string) =>
  mistakes.filter((it) => it.family === family && !isAsked(it));

/** Questions that have never been asked come first. */
export const roundOfRule = (mistakes: Mistake[], rule: Rule) =>
  mistakes
    .filter((it) => it.rule === rule)
    .sort((a, b) => Number(isAsked(a)) - Number(isAsked(b)))
    .slice(0, perRound);
