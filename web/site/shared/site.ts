import type { Comparison, Demonstration } from "../../coach/types.ts";
import type { Game2048, Rules } from "../../element/index.ts";
import { captionOf, type Speaker } from "../../element/words/reasons.ts";
import { isRefusal } from "../../engine/errors.ts";
import type { Game } from "../../game/game.ts";
import { owner } from "../../ui/owner.ts";
import { sentences } from "../../words/format.ts";
import type { Words } from "../../words/translator.ts";
import type { Page } from "../page/page.ts";
import type { SiteWords } from "../page/words.ts";
import type { Board } from "./board.ts";
import type { Sheet } from "./sheet.ts";

/** What a feature works with. */
export interface Site {
  page: Page;
  element: Game2048;
  game: Game;
  sheet: Sheet;
  board: Board;
  t: Words<SiteWords>;
  /** As the player's locale writes it. */
  number: Page["translator"]["number"];
  /** For the coach's sentences. */
  speaker: Speaker;
}

/** What the names of the player's files begin with. */
export const fileName = owner.name?.match(/[\p{L}\p{M}\d]+/gu)?.join("-") ?? "2048";

export const kindName = ({ t }: Site, { rules, size }: { rules: Rules; size: number }) =>
  `${t(rules)} ${size}×${size}`;

export const pointsText = ({ t }: Site, score: number) => t("points", { score });

/** Whether my game goes on, and stays one with the coach whatever is chosen now. */
export function hasHadCoach({ game }: Site): boolean {
  const { store, side, saved } = game.session ?? {};
  const mine = side ? store?.index.last && store.current(store.index.last) : saved;
  return Boolean(mine?.coaching && !mine.summary.over);
}

/** What is wrong with a move, and what the better one does. */
export const comparisonText = ({ speaker }: Pick<Site, "speaker">, found: Comparison) =>
  sentences(captionOf(speaker, found, false), captionOf(speaker, found, true));

/** The arrows, the rings and the chain for that. */
export const marksOf = ({ flaw, purpose, better, chain }: Demonstration) => ({
  played: flaw.move,
  best: better,
  cells: (flaw.cells.length > 0 ? flaw : purpose)?.cells,
  chain,
});

/** A fault is thrown again. */
export function notDeletedText({ t }: Site, error: unknown): string {
  if (!isRefusal(error)) throw error;
  return t(error.refusal === "noRoom" ? "noRoomToDelete" : "notDeleted");
}
