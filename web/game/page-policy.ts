import type { Start } from "../engine/arguments.ts";
import { usedHint } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import { readAllGames } from "../store/database.ts";
import { kindOf, splitKind } from "../store/format.ts";
import { counts } from "../store/results.ts";
import { copy } from "./activities/copy.ts";
import { daily } from "./activities/daily.ts";
import { goal } from "./activities/goal.ts";
import { replay } from "./activities/replay.ts";
import { playFromStart, playSeed, seed } from "./activities/seed.ts";
import type { Game, Policy } from "./game.ts";
import { goTo, openLink, resumeMine } from "./navigation.ts";
import type { Activity, Session } from "./session.ts";
import type { Place } from "./side.ts";

export type { Activity };

/** Those that an address or a saved game can lead to at the start. The others come with the menu. */
const firstActivities: Activity[] = [copy, daily, goal, replay, seed];

/** What the page's address asks for. */
export interface Request {
  link?: string;
  seed?: string;
  goal?: number;
  /** A position as text. */
  board?: string;
}

async function openRequest(session: Session, start: Start, request: Request, game: Game) {
  const { link, board } = request;
  if (link) return openLink(session, link);
  if (!request.seed && !board) return;
  const timeline = session.engine.start({
    ...start,
    seed: request.seed,
    ...(await game.check({ board })),
  });
  await playSeed(session, timeline, { addressed: true });
}

/** The kind of my game, however many side games away that is. */
const homeOf = (place: Place): Place & { side?: undefined } =>
  place.side ? homeOf(place.side.from) : place;

/**
 * A hint in a side game also helps each of my games that stands at that position or before it, or
 * whose board has been set up again.
 */
export async function takeHint(session: Session): Promise<void> {
  const { engine, store, timeline, side } = session;
  session.mark(usedHint);
  if (!side) return;
  session.aside?.activity.hinted?.(side.data);
  const [hinted, cells] = [timeline.excerpt(timeline.cursor), timeline.cells()];
  const isHelped = (mine: Timeline) =>
    `${mine.cells()}` === `${cells}` ||
    ["same", "earlier"].includes(engine.relate(mine.excerpt(mine.cursor), hinted));
  const games = timeline.startCells
    ? store.searchForPlay(readAllGames)
    : store.withSeed(timeline.seed);
  for (const game of await games) {
    const { topTile, assists, over } = game.summary;
    const mayBeHelped = !timeline.startCells || topTile === Math.max(...cells);
    if (!mayBeHelped || !counts(game) || over || assists & usedHint) continue;
    const mine = await session.read(game);
    if (mine && isHelped(mine.timeline) && mine.timeline.mark(usedHint)) session.keep(mine);
    mine?.timeline.free();
  }
}

export interface PageSetting {
  /** Reads the page's address. */
  request(): Request;
  /** Where a reload left the player. */
  left?: Place;
  moreActivities(): Promise<Activity[]>;
}

export function pagePolicy({ request, left, moreActivities }: PageSetting): Policy {
  const withGoal = (wanted: Partial<Start>) => ({ ...wanted, goal: request().goal ?? wanted.goal });
  return {
    async begin(session, wanted, game) {
      const start = session.startFor(withGoal(wanted));
      const report = (error: Error) => game.report(error);
      if (left?.side) await goTo(session, left).catch(report);
      else await openRequest(session, start, request(), game).catch(report);
      if (!session.timeline) await resumeMine(session, start).catch(report);
      if (!session.timeline) await session.resume({ ...start, goal: undefined });
      // On a first visit, my game will be of the kind that the address asks for.
      else if (!left?.side && session.side && !session.store.index.last)
        session.side.from = { kind: kindOf(start) };
    },

    switchKind(session, wanted) {
      const [{ aside }, start] = [session, session.startFor(withGoal(wanted))];
      return aside?.activity.switchKind?.(session, aside.side, start) ?? resumeMine(session, start);
    },

    pressNewGame(session, wanted) {
      const { side, activity } = session.aside ?? {};
      if (!activity || !session.playsAgain) {
        const kind = side && (homeOf(side.from).kind ?? session.store.index.last);
        return session.newGame({ ...withGoal(wanted), ...(kind && splitKind(kind)) });
      }
      // A game that is only on show stays, to come back to.
      return activity.newGame
        ? activity.newGame(session)
        : playFromStart(session, { stays: activity.isSaved });
    },

    takeHint,

    async activityNamed(name) {
      const isNamed = (activity: Activity) => activity.name === name;
      return firstActivities.find(isNamed) ?? (await moreActivities()).find(isNamed);
    },
  };
}
