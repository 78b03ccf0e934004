import { goalRange, isBoardSize, isGoal, quoted, sizeRange } from "../../engine/arguments.ts";
import {
  defaultGoal,
  defaultSize,
  defaultSwipeThreshold,
  maxMoves,
  maxSeedCharacters,
  ruleSets,
} from "../../engine/boundary.ts";
import { grouped } from "../../words/format.ts";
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
  fallback: number | null,
  wanted: string,
  accepts: (n: number) => boolean,
): Attribute<number> {
  return { read: (text) => (text.trim() && accepts(+text) ? +text : undefined), wanted, fallback };
}

const controlNames = ["rules", "undo", "new", "hint", "restart", "replay"];
const controls: Attribute<string> = {
  read(list) {
    const names = list.toLowerCase().match(/[^\s,]+/g) ?? [];
    return names.every((name) => controlNames.includes(name)) ? names.join(" ") : undefined;
  },
  wanted: `some of ${controlNames.join(", ")}`,
  fallback: "rules undo new",
};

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
  moveLimit: number(
    null,
    `a whole number from 1 to ${grouped(maxMoves)}`,
    (moves) => Number.isInteger(moves) && moves >= 1 && moves <= maxMoves,
  ),
  stopAtGoal: flag,
  initialRecord: text,
  initialBoard: text,
  storageKey: text,
  swipeThreshold: number(
    defaultSwipeThreshold,
    "0 to 1000",
    (pixels) => pixels >= 0 && pixels <= 1000,
  ),
  theme: keyword<Theme>(["auto", "light", "dark", "contrast", "ember"]),
  controls,
  tapToPlay: flag,
  readonly: flag,
  noControls: flag,
  noUndo: flag,
  sound: flag,
  coached: flag,
};

export type Property = keyof typeof attributes;
export const properties = Object.keys(attributes) as Property[];

/** The attributes that are present and good. */
export type Options = { [P in Property]?: ReturnType<(typeof attributes)[P]["read"]> };

export const attributeOf = (property: Property) => property.replace(/[A-Z]/g, "-$&").toLowerCase();

/** On a server React writes the property's own name, which HTML reads in lower case. */
export const namesOf = (property: Property): [string, string] => [
  attributeOf(property),
  property.toLowerCase(),
];

export function readAttribute(property: Property, text: string | null): Options {
  const { read, wanted, fallback } = attributes[property];
  const value = text === null ? undefined : read(text);
  if (text !== null && value === undefined) {
    console.warn(
      `<game-2048> ignores ${attributeOf(property)}=${quoted(text)}: expected ${wanted}.`,
    );
  }
  if (fallback === false && text?.trim().toLowerCase() === "false") {
    const name = attributeOf(property);
    console.warn(
      `<game-2048> takes ${name}="false" as on, like any flag in HTML. Set the property ${property} instead.`,
    );
  }
  return { [property]: value === "" && fallback === null ? undefined : value };
}

/** Whether the player gets that control. */
export function shows(options: Options, name: string): boolean {
  const takesBack = name === "undo" || (name === "replay" && !options.readonly);
  const barred =
    options.noControls || (options.readonly && name !== "replay") || (options.noUndo && takesBack);
  return !barred && (options.controls ?? controls.fallback ?? "").split(" ").includes(name);
}

/** A copy, so that what the host changes later takes effect only when it is set again. */
export function objectOrNull<T extends object>(
  name: string,
  value: T | null | undefined,
): T | null {
  if (value === null || value === undefined) return null;
  if (typeof value === "object" && !Array.isArray(value)) return Object.freeze({ ...value });
  console.warn(`<game-2048> ignores ${name}=${quoted(value)}: expected an object.`);
  return null;
}
