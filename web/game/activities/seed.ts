// A seed that is played from its start, which counts as a game of my own.
import type { Timeline } from "../../engine/timeline.ts";
import { kindOf, type SavedGame } from "../../store/format.ts";
import { counts } from "../../store/results.ts";
import { type Entrance, enter } from "../entering.ts";
import { type Activity, fresh, type Session } from "../session.ts";
import { copy } from "./copy.ts";

export const seed: Activity<null> = {
  name: "seed",
  label: () => ({ title: "seed" }),
  isSaved: true,
  counts: true,
  replaysSeed: () => true,
  switchKind(session, { addressed }, start) {
    if (!addressed) return undefined;
    const timeline = session.engine.start({ ...start, seed: session.timeline.seed });
    return playSeed(session, timeline, { stays: true });
  },
};

async function latestAttempt({ engine, store }: Session, { record, summary }: SavedGame) {
  const isAttempt = (game: SavedGame) =>
    counts(game) &&
    !game.rival &&
    game.summary.moves > 0 &&
    engine.relate(game.record ?? "", record ?? "") !== "unrelated";
  return (await store.withSeed(summary.seed)).find(isAttempt);
}

/**
 * Plays a game that has no move yet: a given position or a seed. A seed goes on where it was
 * left, unless it is to begin `again`.
 */
export async function playSeed(
  session: Session,
  timeline: Timeline,
  entrance: Entrance & { again?: boolean },
): Promise<void> {
  const start = fresh(timeline);
  if (!counts(start.saved)) return enter(session, start, copy, "position", entrance);
  try {
    const attempt = entrance.again ? undefined : await latestAttempt(session, start.saved);
    const begun = await session.read(attempt);
    const isMine = session.store.current(kindOf(timeline))?.id === attempt?.id;
    if (begun && isMine) session.open(begun, "load");
    else enter(session, begun ?? start, seed, null, entrance);
  } finally {
    if (session.timeline !== timeline) timeline.free();
  }
}

export async function playFromStart(session: Session, entrance: Entrance = {}): Promise<void> {
  const timeline = await session.engine.replay(session.timeline.excerpt(0));
  await playSeed(session, timeline, { ...entrance, again: true });
}
