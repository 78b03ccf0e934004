// What the features of the stand-alone page can do to its game, beyond the element's public methods.
import type { FullVerdict, Moment } from "../coach/types.ts";
import { grades, usedAutoplay } from "../engine/boundary.ts";
import type { ReviewOptions } from "../engine/types.ts";
import { dailyOf } from "../store/daily.ts";
import type { Game } from "./game.ts";
import * as library from "./library.ts";
import { navigationOf } from "./navigation.ts";
import { type Report, reportOf } from "./review.ts";
import { fresh, type Session } from "./session.ts";
import { type Activity, type Lesson, rulesOf } from "./side.ts";
import { type Entry, enter, playFromStart, playSeed } from "./ways.ts";

export type { FullVerdict, Moment } from "../coach/types.ts";
export type { BackupRefusal } from "../store/backup.ts";
export type { Statistics } from "../store/statistics.ts";
export type { Dailies } from "../store/streaks.ts";
export type { Row } from "./library.ts";
export type { Report };

export type Actions = ReturnType<typeof actionsOf>;

export const isFault = ({ grade }: FullVerdict) => grades.indexOf(grade) > grades.indexOf("good");

/** Opens a copy of the reviewed game, or else of the one on the board, after `index` moves. */
async function openCopy(session: Session, activity: Activity, index?: number, entry: Entry = {}) {
  const timeline = await session.engine.replay(entry.review?.record ?? session.timeline.record());
  if (index !== undefined) timeline.seek(Math.min(index, timeline.moveCount));
  enter(session, fresh(timeline), activity, entry);
}

function setUp(session: Session, cells: number[], activity: Activity): void {
  const start = session.startFor({ size: Math.sqrt(cells.length), cells });
  enter(session, fresh(session.engine.start(start)), activity);
}

async function ask(session: Session, lesson: Lesson, entry: Entry = { stays: true }) {
  const { questions, step } = lesson;
  const timeline = await session.engine.replay((questions[step] ?? questions.at(-1))?.record ?? "");
  timeline.seek(timeline.moveCount);
  const mostMoves = timeline.moveCount + (step < questions.length ? 1 : 0);
  enter(session, fresh(timeline), { name: "lesson", lesson, mostMoves }, entry);
}

export function actionsOf(game: Game) {
  let reviewed: { moves: string; report: Report } | undefined;
  const inLesson = <T>(job: (lesson: Lesson, session: Session) => T) =>
    game.run((session) => session.side?.name === "lesson" && job(session.side.lesson, session));

  return {
    ...navigationOf(game),

    watchReplay: () => game.run((session) => openCopy(session, { name: "replay" }, 0)),
    /** Of a link or a replay, which stays whole to come back to. */
    playFromHere: () =>
      game.run((session) => {
        const name = session.side && rulesOf(session.side).becomes;
        return name && name !== "myGame" ? openCopy(session, { name }) : undefined;
      }),
    playFromStart: () => game.run((session) => playFromStart(session)),
    playDaily: (date: string) =>
      game.run((session) => {
        const stays = session.side?.name === "daily" && !session.side.addressed;
        return playSeed(session, session.engine.start(dailyOf(date)), { stays });
      }),
    /** The record of the game on the board without its moves, for someone else to play. */
    challenge: () => game.run(({ timeline }) => timeline.excerpt(0)),

    /** A hint, with all that the coach has to say. */
    advise: () => game.hint({}),
    /** Lets the coach make one move, in a side game. Resolves to whether it had one. */
    async autoplay(signal: AbortSignal): Promise<boolean> {
      const advice = await game.hint({ timeMs: 0, signal }, async (session, { direction }) => {
        signal.throwIfAborted();
        if (session.side?.name !== "autoplay") await openCopy(session, { name: "autoplay" });
        session.mark(usedAutoplay);
        if (direction) session.move(direction);
      });
      return advice.direction !== null;
    },

    /** A second one of the same moves costs nothing. */
    async review(options: ReviewOptions): Promise<Report> {
      const moves = await game.run(({ timeline }) => timeline.excerpt(timeline.moveCount));
      if (reviewed?.moves !== moves)
        reviewed = { moves, report: reportOf(moves, await game.review(options, moves)) };
      return reviewed.report;
    },
    retry: (review: Report, index: number) =>
      game.run((session) => openCopy(session, { name: "retry" }, index, { review })),

    /** Asks for a better move at each of these moments of the reviewed game. */
    startLesson: (review: Report, moments: Moment[]) =>
      game.run(async (session) => {
        const questions = await session.engine.inspect(review.record, (timeline) =>
          moments.map(({ index, verdict }) => ({
            record: timeline.excerpt(index),
            played: verdict.played,
          })),
        );
        await ask(session, { questions, step: 0, solved: 0, tried: false }, { review });
      }),
    /** On the move that the player has made. Any that is no fault is right. */
    async judgeAnswer(): Promise<FullVerdict> {
      const [lesson, verdict] = await Promise.all([inLesson((it) => it), game.judgeLastMove()]);
      if (lesson && !lesson.tried && !isFault(verdict)) lesson.solved++;
      if (lesson) lesson.tried = true;
      return verdict;
    },
    askAgain: () => inLesson((lesson, session) => ask(session, lesson)),
    nextQuestion: () =>
      inLesson((lesson, session) =>
        ask(session, { ...lesson, step: lesson.step + 1, tried: false }),
      ),

    playPosition: (cells: number[]) =>
      game.run((session) => setUp(session, cells, { name: "position" })),
    /** From there on a move brings no new tile, and the next must wait for `placeTile`. */
    follow: (cells: number[]) =>
      game.run((session) => setUp(session, cells, { name: "follow", boards: [] })),
    placeTile: (cell: number, tile: number) =>
      game.run((session) => {
        const [{ side, waits }, cells] = [session, session.timeline.cells()];
        if (side?.name !== "follow" || !waits || cells[cell] !== 0) return;
        session.followTo(
          cells.map((was, at) => (at === cell ? tile : was)),
          [...side.boards, cells],
        );
      }),

    /** False while the database takes nothing. */
    isSaving: () => !game.session?.store.failure,
    games: (options: library.ListOptions = {}) => game.run((it) => library.rowsOf(it, options)),
    statistics: (today: string) => game.run((session) => library.statistics(session, today)),
    exportBackup: (settings: object) => game.run((it) => library.exportBackup(it, settings)),
    /** All or nothing. Rejects if it is cancelled. */
    importBackup: (file: Blob, options: library.ImportOptions = {}) =>
      library.importBackup(game, file, options),
    /** Resolves to a function that takes it back. Like `eraseAll`, it rejects if the database refuses. */
    async remove(id: string): Promise<() => Promise<void>> {
      await game.catchUp();
      const takeBack = await game.run((session) => library.remove(session, id));
      return () => game.run(takeBack);
    },
    eraseAll: () => game.run((session) => library.eraseAll(game, session)),
  };
}
