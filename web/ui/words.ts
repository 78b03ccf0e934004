import { maxMoves, maxSeedCharacters, maxStartingTile, type Problem } from "../engine/boundary.ts";
import { fill, grouped } from "../engine/text.ts";
import type { en } from "./words/en.ts";

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The same keys in another language. */
export type Translation<Table> = Record<keyof Table, string>;

/** Gives a text by its key, and asks for just the values that the English one has places for. */
export type Words<Table> = <Key extends keyof Table & string>(
  key: Key,
  ...values: [Placeholders<Table[Key]>] extends [never]
    ? []
    : [Record<Placeholders<Table[Key]>, string | number>]
) => string;

export const isChinese = (language: string) => /^\s*zh\b/i.test(language);

/** Joins those that are there. A Chinese stop brings its own space. */
export const sentences = (...parts: unknown[]) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");

/** `table` is asked each time, so the words follow a change of language. */
export const wordsFrom =
  <Table>(table: () => Translation<Table> | undefined): Words<Table> =>
  (key, ...values) =>
    fill(table()?.[key] ?? "", values[0]);

/**
 * A table that is fetched at its first use, and is missing until then. `onArrival` is called for
 * all who have asked meanwhile. If it cannot be had, `fallback` stands in.
 */
export function onDemand<Table>(load: () => Promise<Table>, fallback: Table) {
  let table: Table | undefined;
  let waiting: Set<() => void> | undefined;
  return (onArrival: () => void): Table | undefined => {
    if (!table && !waiting) {
      waiting = new Set();
      load()
        .catch(() => fallback)
        .then((loaded) => {
          table = loaded;
          for (const listener of waiting ?? []) listener();
          waiting = undefined;
        });
    }
    if (!table) waiting?.add(onArrival);
    return table;
  };
}

/** Why a game cannot be opened, for the player. */
export function explain(t: Words<typeof en>, problem: Problem): string {
  const limits = {
    tooManyMoves: maxMoves,
    seedTooLong: maxSeedCharacters,
    tileTooHigh: maxStartingTile,
  };
  if (problem in limits) {
    const key = problem as keyof typeof limits;
    return t(key, { limit: grouped(limits[key]) });
  }
  if (problem === "newer") return t("newerRecord");
  return t(problem === "incomplete" || problem === "emptyBoard" ? problem : "damaged");
}
