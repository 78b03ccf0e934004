// A side game is any game on the board that is not my game. My game waits meanwhile.
import type { Stops } from "../engine/timeline.ts";
import type { Direction } from "../engine/types.ts";
import type { Kind, SavedGame } from "../store/format.ts";
import type { Report } from "./review.ts";

export interface Lesson {
  /** Each is the game up to a costly move, and that move. */
  questions: { record: string; played: Direction }[];
  /** The question on the board. After the last one, their count. */
  step: number;
  /** How many were answered rightly at the first try. */
  solved: number;
  /** Whether this question has had its first try. */
  tried: boolean;
}

/** What is done in a side game, with all that it needs to come back after a reload, as plain JSON. */
export type Activity =
  | { name: Exclude<SideName, "lesson" | "follow" | "puzzle"> }
  /** `number` is its place in the course, from 1. */
  | { name: "puzzle"; number: number; stops: Stops }
  /** No move can be made once `mostMoves` are on the board. */
  | { name: "lesson"; lesson: Lesson; mostMoves: number }
  /** A game on another device. `slide` is the move that waits for its new tile. */
  | { name: "follow"; slide?: Direction };

export type Side = Activity & {
  /** Tells this stay on the side from any other. */
  visit: string;
  from: Place;
  /** Whether the page's address asked for it. */
  addressed?: boolean;
};

/** Somewhere to come back to: my game of a kind, or a side game, and the review that was open over it. */
export type Place = { review?: Report } & (
  | { side?: undefined; kind?: Kind }
  /** `isOnlyHere` if the database does not have the game as it is. */
  | { side: Side; saved: SavedGame; isOnlyHere: boolean }
);

interface SideRules {
  /** Whether it is saved, from the player's first move on. */
  saved: boolean;
  /** Whether it may count. web/store/results.ts has the last word. */
  counts: boolean;
  /** Whether the page's New Game, and Play again, begin it again. Otherwise they replace my game. */
  again?: "always" | "ifAddressed";
  /** It is only on show. A move in it is made in a copy, which is this. */
  becomes?: "playedLink" | "retry" | "myGame";
  /** The strip's words for the way back to it. Without them, that way skips it. */
  back?: "toLink" | "toReplay" | "toDaily" | "toRetry" | "toLesson" | "toPuzzle" | "toSideGame";
}

/** Each name is also the key of what the strip calls it, in web/site/words. */
const table = {
  link: { saved: false, counts: false, again: "always", becomes: "playedLink", back: "toLink" },
  playedLink: { saved: true, counts: false, again: "always", back: "toRetry" },
  replay: { saved: false, counts: false, becomes: "retry", back: "toReplay" },
  // Another app's replay, or a followed game that is opened again. Looking through it saves nothing.
  elsewhere: { saved: false, counts: false, becomes: "retry", back: "toReplay" },
  retry: { saved: true, counts: false, back: "toRetry" },
  autoplay: { saved: true, counts: false },
  lesson: { saved: false, counts: false, back: "toLesson" },
  puzzle: { saved: false, counts: false, back: "toPuzzle" },
  follow: { saved: true, counts: false, back: "toSideGame" },
  position: { saved: true, counts: false, again: "ifAddressed", back: "toSideGame" },
  daily: { saved: true, counts: true, back: "toDaily" },
  seed: { saved: true, counts: true, again: "always", back: "toSideGame" },
  goal: { saved: true, counts: true, again: "always", back: "toSideGame" },
  // These two are opened from Recent games: a finished one of my own, and any that does not count.
  earlier: { saved: true, counts: true, back: "toSideGame" },
  copy: { saved: true, counts: false, back: "toSideGame" },
  // An embed's `initial-record` or `initial-board`.
  preview: { saved: true, counts: true, again: "always", becomes: "myGame" },
} satisfies Record<string, SideRules>;

export type SideName = keyof typeof table;

export const rulesOf = ({ name }: Activity): SideRules => table[name];

export const playsAgain = (side: Side) =>
  rulesOf(side).again === "always" || Boolean(rulesOf(side).again && side.addressed);
