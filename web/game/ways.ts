// The ways into a side game, and back out of it.
import type { Start } from "../engine/arguments.ts";
import { randomName } from "../engine/engine.ts";
import type { Timeline } from "../engine/timeline.ts";
import { dateOfDaily } from "../store/daily.ts";
import { readAllGames } from "../store/database.ts";
import {
  familyOf,
  goalOf,
  kindOf,
  listsTiles,
  newestFirst,
  type SavedGame,
  splitKind,
} from "../store/format.ts";
import { counts } from "../store/results.ts";
import type { Report } from "./review.ts";
import { fresh, type Opened, type Session } from "./session.ts";
import { type Activity, type Place, rulesOf } from "./side.ts";

export interface Entry {
  addressed?: boolean;
  /** The review that it is opened from. */
  review?: Report;
  /** It goes on in place of the side game on the board, and leads back to where that did. */
  stays?: boolean;
}

function originOf(session: Session, review: Report | undefined): Place {
  const { side, timeline } = session;
  if (!timeline) return {};
  if (review) return { ...session.place(), review };
  return side && !rulesOf(side).back ? side.from : session.place();
}

export function enter(
  session: Session,
  opened: Opened,
  activity: Activity,
  entry: Entry = {},
): void {
  const { addressed, review, stays } = entry;
  const visit = (stays && session.side) || {
    visit: randomName(),
    from: originOf(session, review),
    addressed,
  };
  if (opened.saved.revision === 0) opened.saved.own &&= rulesOf(activity).counts;
  session.open(opened, "load", { ...visit, ...activity });
}

/** What a saved game is called if it cannot be my game. */
function sideNameOf(game: SavedGame): "copy" | "daily" | undefined {
  if (!counts(game)) return "copy";
  return dateOfDaily(game) ? "daily" : undefined;
}

const latestOfKind = async (session: Session, start: Start, fits: (game: SavedGame) => unknown) =>
  (await session.store.searchForPlay(readAllGames))
    .sort(newestFirst)
    .find(
      (game) =>
        kindOf(game.summary) === kindOf(start) && game.record && !sideNameOf(game) && fits(game),
    );

/** Opens my game of a kind. What is wanted instead of it, or found in its place, opens on the side. */
export async function resumeMine(session: Session, wanted: Partial<Start>): Promise<void> {
  const { store, engine } = session;
  const start = session.startFor(wanted);
  const current = store.current(kindOf(start));
  const name = current && sideNameOf(current);
  if (name) {
    const mine = await latestOfKind(session, start, () => true);
    if (mine) store.makeMine(mine);
    else store.setRunning(kindOf(start), undefined);
    const stray = await session.read(current);
    const from = { kind: kindOf(start) };
    if (stray) return session.open(stray, "load", { name, visit: randomName(), from });
  } else if (start.goal && current?.summary.moves && goalOf(current) !== start.goal) {
    const fits = (game: SavedGame) => goalOf(game) === start.goal && !game.summary.over;
    const begun = await session.read(await latestOfKind(session, start, fits));
    const entry = { addressed: true, stays: session.side?.name === "goal" };
    return enter(session, begun ?? fresh(engine.start(start)), { name: "goal" }, entry);
  }
  await session.resume(start);
}

/** If the side game there has been deleted meanwhile, this goes on to where that came from. */
export async function goTo(session: Session, place: Place): Promise<void> {
  const { store } = session;
  if (!place.side) {
    const kind = place.kind ?? store.index.last;
    if (session.timeline && !session.side && kind === kindOf(session.timeline)) return;
    const start = kind ? splitKind(kind) : {};
    await resumeMine(session, start);
    // That may have found a side game in my game's place, and moved it aside.
    if (session.side) await session.resume(start);
    return;
  }
  if (place.side.visit === session.side?.visit) return;
  // The place has its own copy, for when the database does not have the game or has not answered.
  const needsCopy = place.isOnlyHere || !store.hasRead;
  const stored = needsCopy ? store.latest(place.saved.id) : await store.find(place.saved.id);
  const isNewest = needsCopy && place.saved.revision >= (stored?.revision ?? 0);
  const opened = await session.read(isNewest ? place.saved : stored);
  if (!opened) return goTo(session, place.side.from);
  session.open(opened, "load", place.side);
  // An attempt at a daily may have been begun or imported since.
  const mayBeBehind = place.side.name === "daily" && store.hasRead;
  if (mayBeBehind && (await store.refresh(opened.saved.id))) await session.syncWithStore();
}

/** An unfinished game of my own becomes my game. Any other opens on the side, unless `asMine`. */
export async function reopen(session: Session, id: string, asMine = false): Promise<void> {
  const opened = await session.read(await session.store.find(id));
  if (!opened) return;
  const { saved } = opened;
  const isRunning = session.store.current(kindOf(saved.summary))?.id === saved.id;
  const name = sideNameOf(saved) ?? (saved.summary.over && !isRunning && !asMine && "earlier");
  const first = name === "daily" && (await session.dailyAttempt(saved));
  // This attempt came from another device, and was not the first.
  if (first && familyOf(first.id) !== familyOf(id)) saved.own = false;
  if (name) enter(session, opened, { name: listsTiles(saved) ? "elsewhere" : name });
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
  entry: Entry & { again?: boolean; late?: boolean },
): Promise<void> {
  const start = fresh(timeline);
  const freeAndFail = (error: Error) => {
    timeline.free();
    throw error;
  };
  if (entry.late) start.saved.late = true;
  const name = sideNameOf(start.saved) ?? "seed";
  const resumes = name === "daily" || (name === "seed" && !entry.again);
  const attempt = resumes ? await attemptAt(session, start.saved).catch(freeAndFail) : undefined;
  const begun = await session.read(attempt);
  if (begun) timeline.free();
  else if (attempt && name === "daily") start.saved.own = false; // Only its result is left.
  const isMine = name === "seed" && session.store.current(kindOf(timeline))?.id === attempt?.id;
  if (begun && isMine) session.open(begun, "load");
  else enter(session, begun ?? start, { name: name === "copy" ? "position" : name }, entry);
}

export async function playFromStart(session: Session, entry: Entry = {}): Promise<void> {
  const timeline = await session.engine.replay(session.timeline.excerpt(0));
  await playSeed(session, timeline, { ...entry, again: true });
}

export async function openLink(session: Session, record: string): Promise<void> {
  const timeline = await session.engine.replay(record);
  if (timeline.moveCount === 0) await playSeed(session, timeline, { addressed: true });
  else enter(session, fresh(timeline), { name: "link" }, { addressed: true });
}
