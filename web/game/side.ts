// A side game is any game on the board that is not my game. It never takes my game's place.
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

/** What a side game is, with all that it needs to come back after a reload. */
export type SideKind =
  | { name: Exclude<SideName, "lesson" | "follow"> }
  /** No move can be made once `mostMoves` are on the board. */
  | { name: "lesson"; lesson: Lesson; mostMoves: number }
  /** A game on another device. `boards` are its last few, before and after each new tile. */
  | { name: "follow"; boards: number[][] };

export type Side = SideKind & {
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
  /** Whether it is saved, from its first move on. */
  saved: boolean;
  /** Whether it may count. web/store/results.ts has the last word. */
  counts: boolean;
  /** Whether New Game begins it again. Otherwise New Game replaces my game. */
  again?: "always" | "ifAddressed";
  /** What it turns into at a move, which leaves it whole to come back to. */
  becomes?: "playedLink" | "retry" | "myGame";
  /** The words of the way back to it. Without them it is passed over, for where it came from. */
  back?: "toLink" | "toReplay" | "toDaily" | "toThatGame";
}

/** Each name is also the key of what the strip calls it, in web/site/words. */
const table = {
  link: { saved: false, counts: false, again: "always", becomes: "playedLink", back: "toLink" },
  playedLink: { saved: true, counts: false, again: "always" },
  replay: { saved: false, counts: false, becomes: "retry", back: "toReplay" },
  retry: { saved: true, counts: false },
  autoplay: { saved: true, counts: false },
  lesson: { saved: false, counts: false },
  follow: { saved: false, counts: false },
  position: { saved: true, counts: false, again: "ifAddressed", back: "toThatGame" },
  daily: { saved: true, counts: true, back: "toDaily" },
  seed: { saved: true, counts: true, again: "always", back: "toThatGame" },
  goal: { saved: true, counts: true, again: "always", back: "toThatGame" },
  // These two are opened from Recent games: a finished one of my own, and any that does not count.
  earlier: { saved: true, counts: true, back: "toThatGame" },
  copy: { saved: true, counts: false, back: "toThatGame" },
  // An embed's `initial-record` or `initial-board`.
  preview: { saved: true, counts: true, again: "always", becomes: "myGame" },
} satisfies Record<string, SideRules>;

export type SideName = keyof typeof table;

export const rulesOf = ({ name }: SideKind): SideRules => table[name];

export const playsAgain = (side: Side) =>
  rulesOf(side).again === "always" || Boolean(rulesOf(side).again && side.addressed);
