// A game with the goal that the address asks for, while my game has moves and another goal.
import type { Start } from "../../engine/arguments.ts";
import { enter, enterNew } from "../entering.ts";
import { type Activity, fresh, type Opened, type Session } from "../session.ts";

export const goal: Activity<null> = {
  name: "goal",
  label: () => ({ title: "goal" }),
  isSaved: true,
  counts: true,
  newGame: (session) => enterNew(session, goal, null, { goal: session.timeline.goal }),
};

/** Goes on with a game that was `begun` for that goal, if there is one. */
export function playForGoal(session: Session, start: Start, begun: Opened | undefined): void {
  const entrance = { addressed: true, stays: session.sideOf(goal) !== undefined };
  enter(session, begun ?? fresh(session.engine.start(start)), goal, null, entrance);
}
