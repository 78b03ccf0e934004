// What the line under the board says of the game.

import { usualGoalOf } from "../../engine/arguments.ts";
import { hasStops } from "../../engine/timeline.ts";
import type { Session } from "../../game/session.ts";
import { sentences } from "../../ui/words.ts";
import type { Voice } from "./voice.ts";

export interface News {
  message: string;
  /** The one thing about a finished game that is most worth saying. */
  highlight?: string | false;
  facts?: string;
}

/** What there is to celebrate: a tile, or else a new best. */
export interface Cheer {
  tile?: number;
}

function resultOf({ t, nameOf }: Voice, { timeline, holdsBest }: Session, cheer?: Cheer): News {
  const { score, cursor: moves, won, stops } = timeline;
  const facts = t("result", { tile: nameOf(Math.max(...timeline.cells())), moves });
  const best = holdsBest && t("newBest");
  if (hasStops(stops)) {
    const message = t(won ? "won" : "missed", { goal: nameOf(timeline.goal) });
    return { message, highlight: !stops.stopAtGoal && best, facts };
  }
  const made = cheer?.tile ? t("won", { goal: nameOf(cheer.tile) }) : best;
  return { message: t("over", { score }), highlight: made, facts };
}

export function newsOf(voice: Voice, session: Session, cheer?: Cheer): News {
  const { t, nameOf, strings } = voice;
  const { timeline, store } = session;
  const { goal, won, score, size, cursor, stops } = timeline;
  if (timeline.over) return resultOf(voice, session, cheer);
  const left = stops.moveLimit ? t("movesLeft", { moves: stops.moveLimit - cursor }) : "";
  if (cheer) {
    const message = cheer.tile ? t("won", { goal: nameOf(cheer.tile) }) : t("newBest");
    return { message, facts: left || t("keepGoing") };
  }
  const next = { goal: nameOf(won ? 2 * Math.max(...timeline.cells()) : goal) };
  // A host's own line stays for the whole game.
  if (strings?.howToPlay) return { message: sentences(t("howToPlay", next), left) };
  if (!left && !score && !Object.values(store.index.bests).some((it) => it?.best)) {
    const hasKeys = matchMedia("(pointer: fine)").matches;
    return { message: t(hasKeys ? "howToPlayByKeys" : "howToPlay", next) };
  }
  const hasOwnAim = left ? !won : won || goal !== usualGoalOf(size);
  return { message: sentences(hasOwnAim && t("aim", next), left) };
}
