// How the stand-alone page reaches what the element does not make public.
import type { Game } from "../game/game.ts";
import type { en } from "../ui/words/en.ts";
import type { Translation, Words } from "../ui/words.ts";

/** It passes with the next change of the game. Its texts are functions, to follow the language. */
export interface Notice {
  text(): string;
  /** A button for what it suggests. */
  action?: { label(): string; run(): void };
  /** Stays until it is dismissed or replaced. */
  lasting?: boolean;
}

/** The ways to tell the player something. */
export interface Voice {
  readonly t: Words<typeof en>;
  /** For words that come on demand. The host's strings go before them, as with `t`. */
  wordsOf<Table>(
    english: Table & Translation<Table>,
    chinese: () => Translation<Table>,
  ): Words<Table>;
  /** A tile's label, or its number. */
  nameOf(tile: number): string;
  notify(notice: Notice): void;
  withdraw(notice: Notice): void;
  /** For the screen reader alone. */
  say(text: string): void;
  /** While it is quiet the screen reader hears no moves, and afterwards how the game stands. */
  setQuiet(quiet: boolean): void;
}

export interface Inside {
  /** Only to be handed to `operationsOn`. */
  game: Game;
  voice: Voice;
  handleKey(event: KeyboardEvent): void;
  focusBoard(): void;
  /** `pace` is how long animations take: 1 is normal, 0 is none. */
  configure(settings: { pace: number; pad: boolean }): void;
}

export const insides = new WeakMap<HTMLElement, Inside>();
