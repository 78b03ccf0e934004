// A game with the goal that the address asks for, while my game has moves and another goal.
import { enter } from "../entering.ts";
import { type Activity, fresh } from "../session.ts";

export const goal: Activity<null> = {
  name: "goal",
  label: () => ({ title: "goal" }),
  isSaved: true,
  counts: true,
  playsAgain: () => true,
  newGame(session) {
    const start = session.startFor({ goal: session.timeline.goal });
    enter(session, fresh(session.engine.start(start)), goal, null, { stays: true });
  },
};
