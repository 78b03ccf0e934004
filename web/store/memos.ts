// What the player has earned beside games, as memos in the database. Two tabs never write different
// news under one key: an answer's key names its position, its day and whether it was right. So
// memos can be written without a read, and in any order.
import { groupBy, type Memo } from "./format.ts";
import { keyOf, type Mistake, merged, withAnswers } from "./mistakes.ts";

/** As a backup has them. */
export interface Earnings {
  /** The names of the solved puzzles. */
  course: string[];
  mistakes: Mistake[];
}

export const solvedMemo = (puzzle: string): Memo => [`earned puzzle ${puzzle}`, puzzle];

interface Answer {
  position: string;
  day: string;
  isRight: boolean;
}

export function answerMemo(mistake: Mistake, day: string, isRight: boolean): Memo {
  const answer: Answer = { position: keyOf(mistake), day, isRight };
  return [`earned answer ${answer.position} ${day} ${isRight}`, answer];
}

export const memosOf = ({ course = [], mistakes = [] }: Partial<Earnings>): Memo[] => [
  ...course.map(solvedMemo),
  ...mistakes.flatMap((it): Memo[] => [
    [`earned mistake ${keyOf(it)} ${it.date}`, { ...it, answers: {} }],
    ...Object.entries(it.answers).map(([day, isRight]) => answerMemo(it, day, isRight)),
  ]),
];

const valuesIn = <Value>(memos: Memo[], prefix: string) =>
  memos.filter(([key]) => key.startsWith(prefix)).map(([, value]) => value as Value);

/** An answer whose mistake has been erased counts for nothing. */
export function earningsIn(memos: Memo[]): Earnings {
  const answers = groupBy(valuesIn<Answer>(memos, "earned answer "), ({ position }) => position);
  const copies = valuesIn<Mistake>(memos, "earned mistake ").map((mistake) => {
    const own = answers.get(keyOf(mistake)) ?? [];
    return withAnswers(
      mistake,
      own.map(({ day, isRight }) => [day, isRight]),
    );
  });
  return { course: valuesIn(memos, "earned puzzle "), mistakes: merged(copies) };
}

/** The changes after which the memos hold just these mistakes, as far as there is room for them. */
export function changesToHold(mistakes: Mistake[], memos: Memo[]): Memo[] {
  const kept = new Map(memosOf({ mistakes: merged(mistakes) }));
  const had = new Map(memos.filter(([key]) => /^earned (mistake|answer) /.test(key)));
  const removed = [...had.keys()].filter((key) => !kept.has(key));
  return [
    ...[...kept].filter(([key]) => !had.has(key)),
    ...removed.map((key): Memo => [key, undefined]),
  ];
}
