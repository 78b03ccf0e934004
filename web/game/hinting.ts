import { usedHint } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import { readAllGames } from "../store/database.ts";
import { counts } from "../store/results.ts";
import type { Session } from "./session.ts";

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
