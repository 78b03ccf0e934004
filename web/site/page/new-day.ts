import type { Session } from "../../game/session.ts";
import { today } from "../../store/days.ts";
import type { Page } from "./page.ts";

const isOldResult = ({ timeline, saved }: Session) =>
  timeline.over && today(new Date(saved.date)) < today();

/** A game that ended on an earlier day makes way for one that can be played. It stays under Recent games. */
export function clearOldResults({ game, history }: Page): void {
  const clear = () =>
    game.runForPlayer((it) => isOldResult(it) && !it.side && !history.review && it.newGame({}));
  game.listen({
    caughtUp: clear,
    change({ cause, started }, session) {
      if (!(started || cause === "load") || !isOldResult(session)) return;
      if (!session.side) clear();
      // A reload has brought back a daily that no link asks for.
      else if (started && session.saved.daily && !session.side.addressed) history.goBack();
    },
  });
}
