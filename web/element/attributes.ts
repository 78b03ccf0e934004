import { goalRange, isBoardSize, isGoal, quoted, sizeRange } from "../engine/arguments.ts";
import {
  defaultGoal,
  defaultSize,
  defaultSwipeThreshold,
  maxSeedCharacters,
  ruleSets,
} from "../engine/boundary.ts";
import type { Theme } from "./types.ts";

interface Attribute<T> {
  /** What the text means; undefined if it is a bad value. */
  read(text: string): T | undefined;
  wanted?: string;
  fallback: T | null;
}

function keyword<T extends string>(keywords: readonly T[]): Attribute<T> {
  return {
    read: (text) => keywords.find((word) => word === text.trim().toLowerCase()),
    wanted: `one of ${keywords.join(", ")}`,
    fallback: keywords[0] as T,
  };
}

function number(
  fallback: number,
  wanted: string,
  accepts: (n: number) => boolean,
): Attribute<number> {
  return { read: (text) => (text.trim() && accepts(+text) ? +text : undefined), wanted, fallback };
}

const text: Attribute<string> = { read: (value) => value, fallback: null };
const flag: Attribute<boolean> = { read: () => true, fallback: false };

/** By property name. `lang` is not here, since every element has it. */
export const attributes = {
  rules: keyword(ruleSets),
  boardSize: number(defaultSize, sizeRange, isBoardSize),
  goal: number(defaultGoal, goalRange, isGoal),
  seed: {
    read: (seed) =>
      seed.length < 9999 && [...seed.normalize()].length <= maxSeedCharacters ? seed : undefined,
    wanted: `at most ${maxSeedCharacters} characters`,
    fallback: null,
  } as Attribute<string>,
  initialRecord: text,
  storageKey: text,
  swipeThreshold: number(
    defaultSwipeThreshold,
    "0 to 1000",
    (pixels) => pixels >= 0 && pixels <= 1000,
  ),
  theme: keyword<Theme>(["auto", "light", "dark", "contrast"]),
  readonly: flag,
  noControls: flag,
  noUndo: flag,
};

export type Property = keyof typeof attributes;
export const properties = Object.keys(attributes) as Property[];

/** The attributes that are present and good. */
export type Options = { [P in Property]?: ReturnType<(typeof attributes)[P]["read"]> };

export const attributeOf = (property: Property) => property.replace(/[A-Z]/, "-$&").toLowerCase();

export function readAttribute(property: Property, text: string | null): Options {
  const { read, wanted } = attributes[property];
  const value = text === null ? undefined : read(text);
  if (text !== null && value === undefined) {
    console.warn(
      `<game-2048> ignores ${attributeOf(property)}=${quoted(text)}: expected ${wanted}.`,
    );
  }
  return { [property]: value === "" ? undefined : value };
}
