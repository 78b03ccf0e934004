// The coach's reasons, in the player's words.

import type { Advice, Comparison, FullVerdict, Reason, Review } from "../../coach/types.ts";
import { method, type Rule } from "../../engine/boundary.ts";
import type { Board, Hint, Verdict } from "../../engine/types.ts";
import { percent } from "../../words/format.ts";
import {
  type CoachKeys,
  coachWords,
  type ElementKeys,
  elementWords,
} from "../../words/generated/en.ts";
import type { Words } from "../../words/translator.ts";
import type { Voice } from "../panel/voice.ts";

/** As much of a voice as these sentences need, with the coach's words. */
export interface Speaker extends Pick<Voice, "mayShow"> {
  t: Words<ElementKeys & CoachKeys>;
  list(items: string[]): string;
  /** To one decimal, and never rounded up to 100%. */
  percent(share: number): string;
}

export const speakerOf = ({
  translator,
  mayShow,
}: Pick<Voice, "translator" | "mayShow">): Speaker => ({
  t: translator.wordsOf(elementWords, coachWords),
  percent: (share) =>
    translator.number(share < 1 ? Math.min(share, 0.999) : 1, {
      ...percent,
      maximumFractionDigits: 1,
    }),
  list: translator.list,
  mayShow,
});

/** It is empty if there is nothing to tell. */
export function reasonText({ t, list, mayShow }: Speaker, reason: Reason | null): string {
  if (!reason || !mayShow(reason.fact, "hintIs")) return "";
  const { fact, move, away, tile, route } = reason;
  const steps = route.map((way) => t(way));
  const [second = "", first] = [steps.pop(), list(steps)];
  const path = first ? t("andThen", { first, second }) : second;
  return t(fact, { direction: t(move), away: t(away), route: path, tile });
}

/** The rule that is spoken of, or else the one that the better move breaks. `isFault` if a move is blamed. */
export function headingOf(
  speaker: Speaker,
  rule?: Rule | null,
  exception?: Rule | null,
  isFault = false,
) {
  const { t, mayShow } = speaker;
  if (!mayShow("beyondRules", "hintIs")) return "";
  const own = rule ? t(`${rule}Rule`) : isFault && !exception && t("beyondRules");
  return [own, exception && t("exceptionTo", { rule: t(`${exception}Rule`) })]
    .filter(Boolean)
    .join(" · ");
}

/** What is said while one of two moves is played on. */
export const captionOf = (
  speaker: Speaker,
  { flaw, purpose, better }: Comparison,
  isBetter: boolean,
) =>
  reasonText(speaker, isBetter ? purpose : flaw) ||
  speaker.t("betterHere", { better: speaker.t(better), direction: speaker.t(flaw.move) });

/** src/coach/home.hpp numbers the homes. */
export function homeText({ t }: Speaker, home: number): string {
  const corner = ["bottomLeft", "bottomRight", "topLeft", "topRight"][home % 4] as string;
  const edge = home < 4 ? (home & 2 ? "up" : "down") : home & 1 ? "right" : "left";
  return t("homeIs", { corner, edge });
}

export const orderText = ({ t, list }: Speaker) =>
  t("orderIs", { list: list(method.map((rule) => t(`${rule}Rule`))) });

/** How a puzzle's goal stands, with the best play. */
export function prospectText(voice: Speaker, { prospect }: Advice): string {
  if (!prospect) return "";
  const { chance, moves } = prospect;
  const key = chance === 1 ? "certain" : chance > 0 ? "chanceIs" : "outOfReach";
  const values = { goal: prospect.goal, moves, chance: voice.percent(chance) };
  return voice.mayShow(key, "hintIs") ? voice.t(key, values) : "";
}

function whyOfHint(voice: Speaker, advice: Advice): string | null {
  const { direction, purpose, outlook, isMakeshift } = advice;
  if (!direction) return null;
  if (advice.prospect?.chance === 0) return prospectText(voice, advice) || null;
  if (isMakeshift) return voice.t("makeshift");
  if (outlook === "lost") return voice.t("allLose");
  return reasonText(voice, purpose) || (outlook === "forced" ? voice.t("onlyMove") : null);
}

/** These two give the coach's answers their public shape. */
export function hintOf(voice: Speaker, advice: Advice): Hint {
  const { direction, values, prospect } = advice;
  const chance = prospect && { chance: prospect.chance };
  return { direction, values, why: whyOfHint(voice, advice), ...chance };
}

function verdictOf(voice: Speaker, verdict: FullVerdict, board: Board): Verdict {
  const { played, best, loss, values, grade, purpose, fault } = verdict;
  const why = reasonText(voice, fault?.flaw ?? purpose);
  return { board, played, best, loss, values, grade, why: why || null };
}

export const verdictsOf = (voice: Speaker, { verdicts, boards }: Review): Verdict[] =>
  verdicts.map((verdict, index) => verdictOf(voice, verdict, boards[index] as Board));
