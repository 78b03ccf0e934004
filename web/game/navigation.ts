// What the stand-alone page's first screen can do to its game. actions.ts has the rest.
import { dateOfDaily, today } from "../store/daily.ts";
import { readDailies } from "../store/database.ts";
import { counts, playedResultsOf } from "../store/results.ts";
import { dailiesOf } from "../store/streaks.ts";
import type { Game, Listener } from "./game.ts";
import { type Place, rulesOf } from "./side.ts";
import { goTo, openLink, reopen } from "./ways.ts";

export { noticeableMs } from "../store/store.ts";
export { today };
export type Navigation = ReturnType<typeof navigationOf>;

export function navigationOf(game: Game) {
  return {
    listen(listener: Listener, signal?: AbortSignal): void {
      game.listeners.add(listener);
      signal?.addEventListener("abort", () => game.listeners.delete(listener));
    },

    /** The side game on the board, if there is one. */
    side() {
      const { side, saved, waits = false, store } = game.session ?? {};
      if (!side || !saved) return undefined;
      const { from } = side;
      const toMine = store?.index.last ? "myGame" : "ownGame";
      const wayBack = from.review ? "toReview" : ((from.side && rulesOf(from.side).back) ?? toMine);
      return { ...side, counts: counts(saved), date: dateOfDaily(saved), waits, wayBack } as const;
    },

    async dailies(date = today()) {
      const { games } = await game.search(readDailies);
      return dailiesOf(playedResultsOf(games), date);
    },

    place: () => game.session?.place(),
    goTo: (place: Place) => game.runForPlayer((session) => goTo(session, place)),
    openLink: (link: string) => game.runForPlayer((session) => openLink(session, link)),
    reopen: (id: string, asMine = false) =>
      game.runForPlayer((session) => reopen(session, id, asMine)),
  };
}
