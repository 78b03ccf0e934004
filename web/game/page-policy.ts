import type { Start } from "../engine/arguments.ts";
import { usedHint } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import { readAllGames } from "../store/database.ts";
import { kindOf, splitKind } from "../store/format.ts";
import { counts } from "../store/results.ts";
import type { Game, Policy } from "./game.ts";
import { fresh, type Session } from "./session.ts";
import { type Place, playsAgain } from "./side.ts";
import { enter, goTo, openLink, playFromStart, playSeed, resumeMine } from "./ways.ts";

/** What the page's address asks for. */
export interface Request {
  link?: string;
  seed?: string;
  goal?: number;
  /** A position as text. */
  board?: string;
}

async function openRequest(session: Session, start: Start, request: Request, game: Game) {
  const { link, seed, board } = request;
  if (link) return openLink(session, link);
  if (!seed && !board) return;
  const timeline = session.engine.start({ ...start, seed, ...(await game.check({ board })) });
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
  if (side.name === "lesson") side.lesson.tried = true;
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

/** The stand-alone page's policy. `request` reads its address, and `left` is where a reload left it. */
export function pagePolicy(request: () => Request, left?: Place): Policy {
  const withGoal = (wanted: Partial<Start>) => ({ ...wanted, goal: request().goal ?? wanted.goal });
  return {
    async begin(session, wanted, game) {
      const start = session.startFor(withGoal(wanted));
      const refuse = (error: Error) => game.refuse(error);
      if (left?.side) await goTo(session, left).catch(refuse);
      else await openRequest(session, start, request(), game).catch(refuse);
      if (!session.timeline) await resumeMine(session, start).catch(refuse);
      if (!session.timeline) await session.resume({ ...start, goal: undefined });
      // On a first visit, my game will be of the kind that the address asks for.
      else if (!left?.side && session.side && !session.store.index.last)
        session.side.from = { kind: kindOf(start) };
    },

    switchKind(session, wanted) {
      const { side, timeline, engine } = session;
      if (side?.name !== "seed" || !side.addressed) return resumeMine(session, withGoal(wanted));
      const start = session.startFor({ ...withGoal(wanted), seed: timeline.seed });
      return playSeed(session, engine.start(start), { stays: true });
    },

    pressNewGame(session, wanted) {
      const { side, timeline, engine } = session;
      if (!side || !playsAgain(side)) {
        const kind = side && (homeOf(side.from).kind ?? session.store.index.last);
        return session.newGame({ ...withGoal(wanted), ...(kind && splitKind(kind)) });
      }
      if (side.name !== "goal") return playFromStart(session, { stays: side.name !== "link" });
      const start = session.startFor({ goal: timeline.goal });
      enter(session, fresh(engine.start(start)), side, { stays: true });
    },

    takeHint,
  };
}
