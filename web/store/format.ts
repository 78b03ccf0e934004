// Save format 1, as docs/formats.md describes it.
import { isBoardSize } from "../engine/arguments.ts";
import { defaultSize, ruleSets } from "../engine/boundary.ts";
import { randomName } from "../engine/engine.ts";
import type { Summary } from "../engine/timeline.ts";
import type { Rules } from "../engine/types.ts";

export const envelope = { format: "game-2048", version: 1 } as const;

export const textOf = (value: object) => JSON.stringify({ ...envelope, ...value });

/** A rule set and a size, such as "classic-4". Each kind has its own game and best scores. */
export type Kind = `${Rules}-${number}`;

export interface Bests {
  best: number;
  bestUnassisted: number;
}

export interface Index {
  /** The kind that was played last. */
  last?: Kind;
  current: Partial<Record<Kind, string>>;
  bests: Partial<Record<Kind, Bests>>;
}

export interface SavedGame {
  /** Its family, and after a hyphen its stage. */
  id: string;
  /** When it was last played, in ISO 8601. */
  date: string;
  /** When a daily was begun, in ISO 8601. */
  begun?: string;
  /** False for someone else's game and for a set-up position. */
  own: boolean;
  /** Counts the saves, which tells a later copy from a rival one. */
  revision: number;
  /** Null once a finished game has given up its space. It still counts in the statistics. */
  record: string | null;
  /** Kept so that lists and statistics need no replay. */
  summary: Summary;
}

export const familyOf = (id: string) => id.replace(/-.*/, "").slice(0, 100);
export const nextId = (id: string) => `${familyOf(id)}-${randomName(6)}`;

export const kindOf = ({ rules, size }: { rules: Rules; size: number }): Kind => `${rules}-${size}`;

export const defaultKind = kindOf({ rules: ruleSets[0], size: defaultSize });

export function splitKind(kind: Kind): { rules: Rules; size: number } {
  const [rules, size] = kind.split("-");
  return { rules: rules as Rules, size: Number(size) };
}

type Test = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isFlag: Test = (value) => typeof value === "boolean";
const isCount: Test = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isRules: Test = (value) => ruleSets.includes(value as Rules);
const isSize: Test = (value) => isBoardSize(value as number);
const isKind: Test = (value) => {
  const kind = splitKind((isText(value) ? value : "") as Kind);
  return isRules(kind.rules) && isSize(kind.size) && kindOf(kind) === value;
};
const isDate: Test = (value) => isText(value) && !Number.isNaN(Date.parse(value));
const isId: Test = (value) => isText(value) && /^[\w-]{1,200}$/.test(value);

/** The name of the first field that is not as it should be. */
function badField(value: unknown, tests: Record<string, Test>): string | undefined {
  return Object.entries(tests).find(([name, test]) => !isObject(value) || !test(value[name]))?.[0];
}

const byKind = (test: Test) => (value: unknown) =>
  isObject(value) && Object.entries(value).every(([kind, item]) => isKind(kind) && test(item));

export const badIndexField = (value: unknown) =>
  badField(value, {
    last: (kind) => kind === undefined || isKind(kind),
    current: byKind(isId),
    bests: byKind((bests) => !badField(bests, { best: isCount, bestUnassisted: isCount })),
  });

export const badGameField = (value: unknown) =>
  badField(value, {
    id: isId,
    date: isDate,
    begun: (date) => date === undefined || isDate(date),
    own: isFlag,
    revision: isCount,
    record: (record) => record === null || isText(record),
    summary: (summary) =>
      !badField(summary, {
        rules: isRules,
        size: isSize,
        seed: isText,
        assists: isCount,
        moves: isCount,
        score: isCount,
        topTile: isCount,
        won: isFlag,
        over: isFlag,
      }),
  });
