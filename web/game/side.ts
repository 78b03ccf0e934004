// A side game is any game on the board that is not my game. All that is here is plain JSON, so that
// it can come back after a reload.
import type { Kind, SavedGame } from "../store/format.ts";
import type { Report } from "./review.ts";

/** What the title of a side game says. Each word is a key in web/words/en.json. */
export interface Label<Word = string> {
  title: Word;
  /** The way back from a side game that it leads to does not stop here. */
  isPassedOver?: true;
  /** What is said under the title. Without one, that it does not count. With `false`, nothing. */
  note?: Word | false;
  /** For the placeholders in the title and the note, beside `seed` and `goal`. */
  values?: Record<string, string | number>;
  /** For the placeholder `day`, as YYYY-MM-DD. */
  date?: string;
}

export interface Side<Data = unknown> {
  /** That of its activity. */
  name: string;
  /** The activity's own. Its hooks may change it. */
  data: Data;
  label: Label | undefined;
  /** Tells this stay on the side from any other. */
  stay: string;
  from: Place;
  /** Whether the page's address asked for it. */
  addressed?: boolean;
}

/** Somewhere to come back to: my game of a kind, or a side game, and the review that was open over it. */
export type Place = { review?: Report } & (
  | { side?: undefined; kind?: Kind }
  /** `isOnlyHere` if the database does not have the game as it is. */
  | { side: Side; saved: SavedGame; isOnlyHere: boolean }
);
