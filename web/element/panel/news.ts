// What the game says of itself under the board: a line during play, and a card for a cheer or the end.

import { defaultGoal } from "../../engine/boundary.ts";
import { hasStops } from "../../engine/timeline.ts";
import type { Session } from "../../game/session.ts";
import { sentences } from "../../words/format.ts";
import type { Voice } from "./voice.ts";

export interface News {
  message: string;
  /** The one thing about a finished game that is most worth saying. */
  highlight?: string | false;
  facts?: string;
  /** The tile that it is about. */
  tile?: number;
  isWin?: boolean;
}

/** What there is to celebrate: a tile, or else a new best. The page may have words of its own for it. */
export interface Cheer {
  tile?: number;
  words?(): Pick<News, "message" | "facts">;
}

function resultOf({ t }: Voice, { timeline, holdsBest }: Session, cheer?: Cheer): News {
  const { cursor: moves, won, stops } = timeline;
  const tile = Math.max(...timeline.cells());
  const values = { score: timeline.score, moves, tile };
  const facts = t("result", values);
  const best = holdsBest && t("newBest");
  if (hasStops(stops)) {
    const message = t(won ? "won" : "missed", { goal: timeline.goal });
    return { tile, message, facts: [facts, !stops.stopAtGoal && best].filter(Boolean).join(" · ") };
  }
  // A host's own text has places for the values, though ours has none.
  const message = (t as (key: "over", values: object) => string)("over", values);
  const highlight = cheer?.tile ? t("won", { goal: cheer.tile }) : best;
  return { tile, message, highlight, facts };
}

/** The player's highest score of any kind, with this game's. */
export const highestScore = ({ timeline, store }: Session) =>
  Math.max(timeline.score, ...Object.values(store.index.bests).map((it) => it?.best ?? 0));

/** The first merge may be chance, so it takes a few to show that a player has understood. */
export const needsHowToPlay = (session: Session) => highestScore(session) < 20;

export function newsOf(voice: Voice, session: Session, cheer?: Cheer): News {
  const { t, strings } = voice;
  const { timeline } = session;
  const { goal, won, score, cursor, stops } = timeline;
  if (timeline.over) return resultOf(voice, session, cheer);
  const left = stops.moveLimit ? t("movesLeft", { moves: stops.moveLimit - cursor }) : "";
  if (cheer) {
    const { tile } = cheer;
    const message = tile ? t("won", { goal: tile }) : t("newBest");
    const isWin = won && tile !== undefined;
    const soFar =
      isWin && voice.mayShow("soFar", "keepGoing") && t("soFar", { score, moves: cursor });
    return {
      tile,
      isWin,
      message,
      facts: left || sentences(soFar, t("keepGoing")),
      ...cheer.words?.(),
    };
  }
  const next = { goal: won ? 2 * Math.max(...timeline.cells()) : goal };
  // A puzzle may be the first that its player sees of the game. A host who has translated it has
  // replaced its Play again.
  const isPuzzle = hasStops(stops) && timeline.startCells && !session.side?.label;
  const how = isPuzzle && !cursor && voice.mayShow("howToMove", "playAgain") && t("howToMove");
  // A host's own line stays for the whole game.
  if (strings?.howToPlay) return { message: sentences(t("howToPlay", next), left, how) };
  if (!left && needsHowToPlay(session)) {
    const hasKeys = matchMedia("(pointer: fine)").matches;
    return { message: t(hasKeys ? "howToPlayByKeys" : "howToPlay", next) };
  }
  const hasOwnAim = hasStops(stops) ? !won : won || goal !== defaultGoal;
  return { message: sentences(hasOwnAim && t("aim", next), left, how) };
}
