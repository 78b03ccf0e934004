import { percent, reasonText } from "../../element/hint.ts";
import type { FullVerdict } from "../../game/operations.ts";
import { sentences } from "../../ui/words.ts";
import type { Site } from "./site.ts";

/** The reason of a verdict, with the figure that a hint leaves out. */
export function reasonFor({ page, t }: Site, { reason }: FullVerdict): string {
  const { flaw, chance } = reason;
  const odds = flaw === "risk" && chance < 1 ? t("riskIs", { chance: percent(chance) }) : "";
  return sentences(reasonText(page.voice, reason), odds);
}
