// The way into a side game.
import type { Start } from "../engine/arguments.ts";
import { randomName } from "../engine/engine.ts";
import type { Report } from "./review.ts";
import { type Activity, fresh, type Opened, type Session } from "./session.ts";
import type { Place, Side } from "./side.ts";

export interface Entrance {
  addressed?: boolean;
  /** The review that it is opened from. */
  review?: Report;
  /** It goes on in place of the side game on the board, and leads back to where that did. */
  stays?: boolean;
  /** Where it leads back to, if not to where the player is. */
  from?: Place;
}

function originOf(session: Session, review: Report | undefined): Place {
  if (!session.timeline) return {};
  if (review) return { ...session.place(), review };
  return session.side?.label?.isPassedOver ? session.side.from : session.place();
}

export function sideFor<Data>(
  session: Session,
  activity: Activity<Data>,
  data: Data,
  { addressed, review, stays, from }: Entrance = {},
): Side<Data> {
  const stay = (stays && session.side) || {
    stay: randomName(),
    from: from ?? originOf(session, review),
    addressed,
  };
  return { ...stay, name: activity.name, data, label: activity.label?.(data) };
}

/** Puts that game on the board, as a side game of that activity. */
export function enter<Data>(
  session: Session,
  { saved, timeline }: Opened,
  activity: Activity<Data>,
  data: Data,
  entrance?: Entrance,
): void {
  const own = saved.own && (saved.revision > 0 || activity.counts === true);
  const side = sideFor(session, activity, data, entrance);
  session.open({ saved: { ...saved, own }, timeline }, "load", { side, activity });
}

/** The same for a new game. Unless the entrance says otherwise, it takes the place of one of its own activity. */
export function enterNew<Data>(
  session: Session,
  activity: Activity<Data>,
  data: Data,
  wanted: Partial<Start>,
  entrance?: Entrance,
): void {
  const opened = fresh(session.engine.start(session.startFor(wanted)));
  const stays = session.sideOf(activity) !== undefined;
  enter(session, opened, activity, data, { stays, ...entrance });
}

/** A copy of the game on the board, or of the one with that record, after `index` moves. */
export async function copyOf(
  session: Session,
  index?: number,
  record = session.timeline.record(),
): Promise<Opened> {
  const timeline = await session.engine.replay(record);
  if (index !== undefined) timeline.seek(Math.min(index, timeline.moveCount));
  return fresh(timeline);
}
