import type { Session } from "../../game/session.ts";
import { today } from "../../store/days.ts";
import type { Page } from "./page.ts";

const isOldResult = ({ side, timeline, saved }: Session) =>
  !side && timeline.over && today(new Date(saved.date)) < today();

/** A game that ended on an earlier day makes way for a new one. It stays under Recent games. */
export function clearOldResults({ game, history }: Page): void {
  const clear = () =>
    game.runForPlayer((session) => isOldResult(session) && !history.review && session.newGame({}));
  game.listen({
    caughtUp: clear,
    change: ({ cause, started }, session) =>
      (started || cause === "load") && isOldResult(session) && clear(),
  });
}
