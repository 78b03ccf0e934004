import type { Game2048, Rules } from "../../element/index.ts";
import type { Operations } from "../../game/operations.ts";
import type { en as elementWords } from "../../ui/words/en.ts";
import type { en as hintWords } from "../../ui/words/hint-en.ts";
import type { Words } from "../../ui/words.ts";
import type { en as coachWords } from "../words/coach-en.ts";
import type { en as menuWords } from "../words/en.ts";
import type { en as pageWords } from "../words/page-en.ts";
import type { Page } from "./page.ts";
import type { Sheet } from "./sheet.ts";

export type AllWords = typeof elementWords &
  typeof hintWords &
  typeof pageWords &
  typeof menuWords &
  typeof coachWords;

export type Feature =
  | "menu"
  | "daily"
  | "share"
  | "watch"
  | "replayControls"
  | "hint"
  | "autoplay"
  | "review"
  | "lesson"
  | "setUp"
  | "follow"
  | "recent"
  | "statistics"
  | "settings"
  | "backup";

/** What a feature works with. */
export interface Site {
  page: Page;
  element: Game2048;
  game: Operations;
  sheet: Sheet;
  t: Words<AllWords>;
  /** Starts another feature. */
  go(feature: Feature): void;
}

export const kindName = ({ t }: Site, { rules, size }: { rules: Rules; size: number }) =>
  `${t(rules)} ${size}×${size}`;
