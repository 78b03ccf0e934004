// The ways into a side game, and out of it. docs/development.md describes the two states.
import type { Wish } from "../engine/arguments.ts";
import { usedAutoplay, usedHint } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Direction } from "../engine/types.ts";
import { dateOfDaily } from "../store/daily.ts";
import { readAllGames } from "../store/database.ts";
import { familyOf, kindOf, type SavedGame, splitKind } from "../store/format.ts";
import { counts } from "../store/results.ts";
import { fresh, type Opened, type Session, type Side } from "./session.ts";

/** What a saved game is called if it cannot be my game. */
function sideNameOf(game: SavedGame): Side["name"] | undefined {
  if (!counts(game)) return "copy";
  return dateOfDaily(game) ? "daily" : undefined;
}

export function enter(session: Session, opened: Opened, side: Side): void {
  const onBoard = session.timeline && kindOf(session.timeline);
  const home = session.side ? session.side.home : onBoard;
  session.open(opened, "load", { home, ...side });
}

/** Opens my game of a kind. If the save has a side game in its place, that moves to the side. */
export async function resumeMine(session: Session, wish: Wish): Promise<void> {
  const { store } = session;
  const kind = kindOf(session.startFor(wish));
  const current = store.current(kind);
  const name = current && sideNameOf(current);
  if (!name) {
    const mine = wish.goal && current?.summary.moves ? await session.read(current) : undefined;
    if (!mine) return session.resume(wish);
    if (mine.timeline.goal === wish.goal) return session.open(mine, "load");
    mine.timeline.free(); // the address asks for another goal, which is no reason to replace my game
    const start = fresh(session.engine.start(session.startFor(wish)));
    return session.open(start, "load", { name: "copy", home: kind });
  }
  const mine = (await store.search(readAllGames)).find(
    (game) => kindOf(game.summary) === kind && game.record && !sideNameOf(game),
  );
  if (mine) store.makeMine(mine);
  else store.setRunning(kind, undefined);
  const stray = await session.read(current);
  if (stray) session.open(stray, "load", { name, home: kind });
  else await session.resume(wish);
}

export async function leave(session: Session, wish: Wish): Promise<void> {
  if (!session.side) return;
  const kind = session.side.home ?? session.store.index.last;
  const home = kind ? splitKind(kind) : wish;
  await resumeMine(session, home);
  if (session.side) await session.resume(home); // that found a side game in my game's place
}

/** One of my own games becomes my game again. Any other opens on the side. */
export async function reopen(session: Session, id: string): Promise<void> {
  const opened = await session.read(await session.store.find(id));
  if (!opened) return;
  const name = sideNameOf(opened.game);
  const first = name === "daily" && (await session.dailyAttempt(opened.game));
  if (first && familyOf(first.id) !== familyOf(id)) opened.game.own = false; // from another device
  if (name) enter(session, opened, { name });
  else session.open(opened, "load");
}

/** The attempt to go on with: the first one at a daily, and the latest at any other seed. */
async function attemptAt(session: Session, start: SavedGame): Promise<SavedGame | undefined> {
  if (dateOfDaily(start)) return session.dailyAttempt(start);
  const isAttempt = (game: SavedGame) =>
    counts(game) &&
    game.summary.moves > 0 &&
    session.engine.relate(game.record ?? "", start.record ?? "") !== "unrelated";
  return (await session.store.withSeed(start.summary.seed)).find(isAttempt);
}

/** Plays a seed from its start. A daily is never begun twice, and another seed only if `again`. */
export async function playSeed(
  session: Session,
  timeline: Timeline,
  { addressed = false, again = false },
): Promise<void> {
  const start = fresh(timeline);
  const name = sideNameOf(start.game) ?? "seed";
  const resumes = name === "daily" || (name === "seed" && !again);
  const attempt = resumes ? await attemptAt(session, start.game) : undefined;
  const begun = await session.read(attempt);
  if (begun) timeline.free();
  else if (attempt && name === "daily") start.game.own = false; // Only its result is left.
  const isMine =
    begun && name === "seed" && session.store.current(kindOf(timeline))?.id === attempt?.id;
  if (isMine) session.open(begun, "load");
  else enter(session, begun ?? start, { name: name === "copy" ? "position" : name, addressed });
}

export async function openLink(session: Session, record: string): Promise<void> {
  const timeline = await session.engine.replay(record);
  if (timeline.moveCount === 0) await playSeed(session, timeline, { addressed: true });
  else enter(session, fresh(timeline), { name: "link", addressed: true });
}

export function setUp(session: Session, cells: number[], side: Side): void {
  const start = session.startFor({ size: Math.sqrt(cells.length), cells });
  enter(session, fresh(session.engine.start(start)), side);
}

/** Opens a copy of the game on the board, which never counts. */
export async function copy(session: Session, name: Side["name"], index?: number): Promise<void> {
  const timeline = await session.engine.replay(session.timeline.record());
  if (index !== undefined) timeline.seek(Math.min(index, timeline.moveCount));
  enter(session, fresh(timeline, false), { name });
}

/** Until the coach has a move to make, nothing changes. */
export async function playForCoach(session: Session, direction: Direction): Promise<void> {
  if (session.side?.name !== "autoplay") await copy(session, "autoplay");
  session.mark(usedAutoplay);
  session.move(direction);
}

/**
 * A hint in a side game also helps each of my games that stands at that position or before it, or
 * whose board has been set up again.
 */
export async function takeHint(session: Session): Promise<void> {
  const { engine, store, timeline, side } = session;
  session.mark(usedHint);
  if (!side) return;
  if (side.lesson) side.lesson.tried = true;
  const [hinted, cells] = [timeline.excerpt(timeline.cursor), timeline.cells()];
  const isHelped = (mine: Timeline) =>
    `${mine.cells()}` === `${cells}` ||
    ["same", "earlier"].includes(engine.relate(mine.excerpt(mine.cursor), hinted));
  const candidates = timeline.startCells
    ? store.search(readAllGames)
    : store.withSeed(timeline.seed);
  for (const game of await candidates) {
    const { topTile, assists, over } = game.summary;
    const mayBeHelped = !timeline.startCells || topTile === Math.max(...cells);
    if (!mayBeHelped || !counts(game) || over || assists & usedHint) continue;
    const mine = await session.read(game);
    if (mine && isHelped(mine.timeline) && mine.timeline.mark(usedHint)) session.keep(mine);
    mine?.timeline.free();
  }
}
