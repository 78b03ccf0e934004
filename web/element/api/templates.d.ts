// What the types for React, Vue and Svelte have in common.
import type { Game2048, GameEventMap } from "../index.ts";

type Settable = Exclude<keyof Game2048, keyof HTMLElement | "ready" | "state">;

export type Properties = {
  [Name in Settable as Game2048[Name] extends (...args: never[]) => unknown
    ? never
    : Name]?: Game2048[Name];
};

/** A template may also write a number as text, and a flag without a value. */
export type TemplateProperties = {
  [Name in keyof Properties]: Properties[Name] | AsText<NonNullable<Properties[Name]>>;
};

type AsText<Value> = Value extends number ? `${number}` : Value extends true ? "" : never;

export type Listeners = {
  [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap[Type]) => void;
};
