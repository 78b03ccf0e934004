// A game that is played on by the usual rules, and differs from its kin only in what it is called.

import type { Rules } from "../../engine/types.ts";
import { copyOf, enter } from "../entering.ts";
import type { Report } from "../review.ts";
import { type Activity, fresh, type Session } from "../session.ts";

/** The last two are opened from Recent games: a finished one of my own, and any that does not count. */
export type CopyTitle = "retry" | "playedLink" | "position" | "earlier" | "copy";

export const copy: Activity<CopyTitle> = {
  name: "copy",
  label: (title) => ({ title }),
  isSaved: true,
  replaysSeed: ({ data, addressed = false }) => addressed || data === "playedLink",
};

/** Another try at the reviewed game, from the position after `index` moves. */
export async function retry(session: Session, review: Report, index: number): Promise<void> {
  enter(session, await copyOf(session, index, review.record), copy, "retry", { review });
}

export function playPosition(session: Session, cells: number[], rules?: Rules): void {
  const start = session.startFor({ rules, size: Math.sqrt(cells.length), cells });
  enter(session, fresh(session.engine.start(start)), copy, "position");
}
