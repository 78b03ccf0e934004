import type { Game2048, Rules } from "../../element/index.ts";
import { percent, reasonText } from "../../element/words/explanations.ts";
import type { Actions, FullVerdict } from "../../game/actions.ts";
import { sentences } from "../../ui/words.ts";
import type { Page } from "../page/page.ts";
import type { Sheet } from "./sheet.ts";

/** What a feature works with. */
export interface Site {
  page: Page;
  element: Game2048;
  actions: Actions;
  sheet: Sheet;
  t: Page["t"];
}

export const kindName = ({ t }: Site, { rules, size }: { rules: Rules; size: number }) =>
  `${t(rules)} ${size}×${size}`;

/** The reason of a verdict, with the figure that a hint leaves out. */
export function reasonFor({ page, t }: Site, { reason }: FullVerdict): string {
  const { flaw, chance } = reason;
  const odds = flaw === "risk" && chance < 1 ? t("riskIs", { chance: percent(chance) }) : "";
  return sentences(reasonText(page.voice, reason), odds);
}

/** YYYY-MM-DD, by the player's own calendar. */
export function today(): string {
  const now = new Date();
  const twoDigits = (number: number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}
