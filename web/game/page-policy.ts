// Where the page's game differs from an embed's. My own game is dealt with here, and all else by
// side-policy.ts, which the first load does without.
import type { Start } from "../engine/arguments.ts";
import { usedHint } from "../engine/boundary.ts";
import { kindOf } from "../store/format.ts";
import { counts } from "../store/results.ts";
import type { Policy } from "./game.ts";
import type { Activity, Session } from "./session.ts";
import type { Place } from "./side.ts";

export type { Activity };

/** What the page's address asks for. */
export interface Request {
  link?: string;
  seed?: string;
  goal?: number;
  /** A position as text. */
  board?: string;
}

/** How the player has come to the page. */
export interface Arrival {
  /** Reads the page's address. */
  request(): Request;
  /** Where a reload left the player. */
  left?: Place;
}

/** Whether all that is wanted is my game of a kind, and nothing else is in its place. */
function isPlain(session: Session, wanted: Partial<Start>): boolean {
  const current = session.store.current(kindOf(session.startFor(wanted)));
  return !session.side && !wanted.goal && (!current || counts(current));
}

export function pagePolicy({ request, left }: Arrival, sides: () => Promise<Policy>): Policy {
  const withGoal = (wanted: Partial<Start>) => ({ ...wanted, goal: request().goal ?? wanted.goal });
  return {
    async begin(session, wanted, game) {
      const asksForMore = left?.side || Object.values(request()).some(Boolean);
      if (asksForMore || !isPlain(session, wanted)) {
        const policy = await sides().catch((error) => game.report(error));
        await policy?.begin(session, withGoal(wanted), game);
      }
      if (!session.timeline) await session.resume({ ...wanted, goal: undefined });
    },
    switchKind: async (session, wanted) =>
      isPlain(session, withGoal(wanted))
        ? session.resume(wanted)
        : (await sides()).switchKind(session, withGoal(wanted)),
    pressNewGame: async (session, wanted) =>
      session.side
        ? (await sides()).pressNewGame(session, withGoal(wanted))
        : session.newGame(withGoal(wanted)),
    takeHint: async (session) =>
      session.side ? (await sides()).takeHint(session) : session.mark(usedHint),
    activityNamed: async (name) => (await sides()).activityNamed(name),
  };
}
