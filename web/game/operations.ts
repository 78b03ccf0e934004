// All that the stand-alone page can do to its game, beyond the element's public methods.
import type { Advice, FullVerdict, Moment, Review } from "../coach/types.ts";
import type { Wish } from "../engine/arguments.ts";
import type { Problem } from "../engine/boundary.ts";
import { lazy } from "../engine/lazy.ts";
import type { PositionRefusal } from "../engine/position-text.ts";
import type { ReviewOptions } from "../engine/types.ts";
import { wishFrom } from "../engine/wish.ts";
import type { BackupRefusal } from "../store/backup.ts";
import { dailyOf, dateOfDaily } from "../store/daily.ts";
import type { SavedGame } from "../store/format.ts";
import { counts } from "../store/results.ts";
import type { Statistics } from "../store/statistics.ts";
import type { Dailies } from "../store/streaks.ts";
import type { Game, Listener } from "./game.ts";
import type { Imported, ImportOptions, ListOptions, Row } from "./library.ts";
import type { Change, Session, Side } from "./session.ts";
import * as sides from "./sides.ts";
import type { Study } from "./study.ts";

export type {
  BackupRefusal,
  Change,
  Dailies,
  FullVerdict,
  ListOptions,
  Moment,
  PositionRefusal,
  Problem,
  Review,
  Row,
  Statistics,
  Study,
};

/** What the page's address asks for. */
export interface Request {
  link?: string;
  seed?: string;
  /** A position as text. */
  board?: string;
}

export interface SideGame extends Omit<Side, "home"> {
  counts: boolean;
  /** Whether a move has been made in it. */
  played: boolean;
  /** Whether it takes no move for now, since it waits for something else. */
  waits: boolean;
  /** Of a daily. */
  date: string | undefined;
  /** False on a first visit. */
  hasMyGame: boolean;
}

export interface Operations {
  /** Missing while my game is on the board. */
  side(): SideGame | undefined;
  /** Also hears the start, which has no cause. */
  onChange(listener: (change: Change) => void, signal?: AbortSignal): void;
  /** Hears when another tab may have changed the saved games. */
  onNews(listener: () => void, signal: AbortSignal): void;
  /** False while the database takes nothing. */
  isSaving(): boolean;
  /** Text that brings the side game back, in place of the request, at the next start. */
  bookmark(): string | undefined;

  follow(request: Request): Promise<void>;
  watchReplay(): Promise<void>;
  retry(index: number): Promise<void>;
  playFromStart(): Promise<void>;
  playDaily(date: string): Promise<void>;
  /** Lets the coach make one move, in a side game. Resolves to whether it had one. */
  autoplay(signal: AbortSignal): Promise<boolean>;
  backToMyGame(): Promise<void>;
  /** A game of my own becomes my game. Any other opens on the side. */
  reopen(id: string): Promise<void>;

  /** A hint, with all that the coach has to say. */
  advise(): Promise<Advice>;
  study(): Promise<Study>;
  /** A second one of the same moves costs nothing. */
  review(options: ReviewOptions): Promise<Review>;
  games(options?: ListOptions): Promise<Row[]>;
  /** The record of the game on the board without its moves, for someone else to play. */
  challenge(): Promise<string>;
  statistics(today: string): Promise<{ kinds: Statistics[]; dailies: Dailies }>;
  exportBackup(settings: object): Promise<string>;
  /** All or nothing. Rejects if it is cancelled. */
  importBackup(file: Blob, options?: ImportOptions): Promise<Imported>;
  /** These two reject if the database refuses. The first resolves to a function that takes it back. */
  remove(id: string): Promise<() => Promise<void>>;
  eraseAll(): Promise<void>;
}

const loadLibrary = lazy(() => import("./library.ts"));

function sideGameOf({ side, game, kept, store, waits }: Session): SideGame | undefined {
  if (!side) return undefined;
  const { home = store.index.last, ...rest } = side;
  const hasMyGame = home !== undefined;
  return {
    ...rest,
    counts: counts(game),
    played: kept,
    waits,
    date: dateOfDaily(game),
    hasMyGame,
  };
}

async function restore(session: Session, bookmark: string): Promise<void> {
  const { game, side, unsaved }: { game: SavedGame; side: Side; unsaved?: boolean } =
    JSON.parse(bookmark);
  // A game that was saved and is not there any more has been deleted.
  const wasSaved = game.revision > 0 && !unsaved && session.store.hasRead;
  const opened = await session.read(wasSaved ? await session.store.find(game.id) : game);
  if (opened) session.open(opened, "load", side);
}

/** Makes `game` the page's, before it starts. */
export function operationsOn(game: Game, first: Request & { bookmark?: string }): Operations {
  /** The rules and size that the page was opened with. */
  let opening: Wish = {};
  let reviewed: { moves: string; review: Review } | undefined;

  const follow = async (session: Session, { link, seed, board }: Request) => {
    if (link) return sides.openLink(session, link);
    if (!seed && !board) return session.side?.addressed ? sides.leave(session, opening) : undefined;
    const timeline = session.engine.start(
      session.startFor({ ...opening, seed, ...(await wishFrom({ board })) }),
    );
    return sides.playSeed(session, timeline, { addressed: true });
  };
  const playFromStart = async (session: Session, addressed = false) => {
    const timeline = await session.engine.replay(session.timeline.excerpt(0));
    await sides.playSeed(session, timeline, { addressed, again: true });
  };
  const inLibrary = async <T>(
    job: (library: Awaited<ReturnType<typeof loadLibrary>>, session: Session) => T | Promise<T>,
  ) => {
    const library = await loadLibrary();
    return game.run((session) => job(library, session));
  };

  const listen = (listener: Listener, signal?: AbortSignal) => {
    game.listeners.add(listener);
    signal?.addEventListener("abort", () => game.listeners.delete(listener));
  };

  game.policy = {
    async begin(session, wish) {
      opening = wish;
      if (first.bookmark) await restore(session, first.bookmark);
      // The daily may have been begun since the bookmark was made.
      if (session.timeline && !session.kept) await session.follow();
      if (!session.timeline) await follow(session, first).catch((error) => game.refuse(error));
      if (!session.timeline) await sides.resumeMine(session, wish);
    },
    switchKind: sides.resumeMine,
    // A page that was asked for a seed or a position keeps to it.
    pressNewGame: (session, wish) =>
      session.side?.addressed && ["seed", "position"].includes(session.side.name)
        ? playFromStart(session, true)
        : session.newGame(wish),
    takeHint: sides.takeHint,
  };

  return {
    side: () => game.session && sideGameOf(game.session),
    onChange(change, signal) {
      listen({ change: (what) => change(what) }, signal);
    },
    onNews: (caughtUp, signal) => listen({ caughtUp }, signal),
    isSaving: () => !game.session?.store.failure,
    bookmark() {
      if (!game.session?.side) return undefined;
      const { game: saved, side, timeline } = game.session;
      const unsaved = game.session.store.failure !== undefined;
      return JSON.stringify({ game: { ...saved, record: timeline.record() }, side, unsaved });
    },

    follow: (request) => game.runForPlayer((session) => follow(session, request)),
    watchReplay: () => game.run((session) => sides.copy(session, "replay", 0)),
    retry: (index) => game.run((session) => sides.copy(session, "retry", index)),
    playFromStart: () => game.run((session) => playFromStart(session)),
    playDaily: (date) =>
      game.run((session) => sides.playSeed(session, session.engine.start(dailyOf(date)), {})),
    async autoplay(signal) {
      const { direction } = await game.hint({ timeMs: 0, signal }, (session, hint) => {
        signal.throwIfAborted();
        return hint.direction && sides.playForCoach(session, hint.direction);
      });
      return direction !== null;
    },
    backToMyGame: () => game.run((session) => sides.leave(session, opening)),
    reopen: (id) => game.run((session) => sides.reopen(session, id)),

    advise: () => game.hint({}),
    study: lazy(async () => (await import("./study.ts")).studyOn(game)),
    async review(options) {
      const moves = await game.run(({ timeline }) => timeline.excerpt(timeline.moveCount));
      if (reviewed?.moves !== moves) reviewed = { moves, review: await game.review(options) };
      return reviewed.review;
    },
    games: (options = {}) => inLibrary((library, session) => library.rowsOf(session, options)),
    challenge: () => game.run(({ timeline }) => timeline.excerpt(0)),
    statistics: (today) => inLibrary((library, session) => library.statistics(session, today)),
    exportBackup: (settings) =>
      inLibrary((library, session) => library.exportBackup(session, settings)),
    importBackup: async (file, options = {}) =>
      (await loadLibrary()).importBackup(game, file, options),
    async remove(id) {
      await game.catchUp();
      const takeBack = await inLibrary((library, session) => library.remove(session, id));
      return () => game.run(takeBack);
    },
    eraseAll: () => inLibrary((library, session) => library.eraseAll(game, session)),
  };
}
