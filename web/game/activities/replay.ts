// A game that is only on show. A move in it is made in a copy, so that it stays whole to come back to.
import type { SavedGame } from "../../store/format.ts";
import { copyOf, enter, sideFor } from "../entering.ts";
import { type Activity, fresh, type Session } from "../session.ts";
import { copy } from "./copy.ts";

/** The last is another app's replay, or a followed game that is opened again. */
export type ReplayTitle = "link" | "ownLink" | "replay" | "coachsWay" | "elsewhere";

const isShared = (title: ReplayTitle) => title === "link" || title === "ownLink";
const copyTitleOf = (title: ReplayTitle) => (isShared(title) ? "playedLink" : "retry");

export const replay: Activity<ReplayTitle> = {
  name: "replay",
  label: (title) => ({
    title,
    ...(title === "coachsWay" && { note: false }),
  }),
  replaysSeed: ({ data }) => isShared(data),
  move(session, { data }, direction) {
    if (session.canPlay(direction))
      session.goOnAs({ side: sideFor(session, copy, copyTitleOf(data)), activity: copy });
    return session.play(direction);
  },
};

export async function watchReplay(session: Session): Promise<void> {
  enter(session, await copyOf(session, 0), replay, "replay");
}

export async function playFromHere(session: Session): Promise<void> {
  const side = session.sideOf(replay);
  if (side) enter(session, await copyOf(session), copy, copyTitleOf(side.data));
}

/** Another app's replay is kept among the recent games, once. */
export async function openForeign(session: Session, record: string): Promise<void> {
  const { engine, store } = session;
  const isSame = (game: SavedGame) => engine.relate(game.record ?? "", record) === "same";
  const known = (await store.withSeed("")).find(isSame);
  const { saved, timeline } = fresh(await engine.replay(record));
  const kept = session.keep({ saved: { ...(known ?? saved), date: saved.date }, timeline });
  enter(session, { saved: kept, timeline }, replay, "elsewhere");
}
