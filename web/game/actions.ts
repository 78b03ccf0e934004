// What the features of the stand-alone page can do to its game, beyond the element's public methods.
import type { FullVerdict, Moment, Waiting } from "../coach/types.ts";
import { ruleSets, usedAutoplay } from "../engine/boundary.ts";
import { readNewGame } from "../engine/position-text.ts";
import type { Direction, ReviewOptions, Rules } from "../engine/types.ts";
import { dailyOf, today } from "../store/daily.ts";
import type { SavedGame } from "../store/format.ts";
import { backupsOf } from "./backups.ts";
import type { Game } from "./game.ts";
import { navigationOf } from "./navigation.ts";
import { takeHint } from "./page-policy.ts";
import { recentGamesOf } from "./recent-games.ts";
import { isFault, type Report, reportOf } from "./review.ts";
import { fresh, type Session } from "./session.ts";
import { type Activity, type Lesson, rulesOf } from "./side.ts";
import { keepSlips, standingsOf } from "./standings.ts";
import { type Entry, enter, openLink, playFromStart, playSeed } from "./ways.ts";

export type { FullVerdict, Moment } from "../coach/types.ts";
export type { BackupRefusal } from "../store/backup.ts";
export type { Progress } from "../store/progress.ts";
export type { Statistics } from "../store/statistics.ts";
export type { ReadFailure } from "../store/store.ts";
export type { Dailies } from "../store/streaks.ts";
export type { Exported } from "./backups.ts";
export type { Row, Way } from "./recent-games.ts";
export type { Report };
export { isFault };

export interface Puzzle {
  board: string;
  goal: number;
  moves: number;
  seed: string;
}

export type Actions = ReturnType<typeof actionsOf>;

/** Opens a copy of the reviewed game, or else of the one on the board, after `index` moves. */
async function openCopy(session: Session, activity: Activity, index?: number, entry: Entry = {}) {
  const timeline = await session.engine.replay(entry.review?.record ?? session.timeline.record());
  if (index !== undefined) timeline.seek(Math.min(index, timeline.moveCount));
  enter(session, fresh(timeline), activity, entry);
}

async function openForeign(session: Session, record: string): Promise<void> {
  const { engine, store } = session;
  const isSame = (game: SavedGame) => engine.relate(game.record ?? "", record) === "same";
  const known = (await store.withSeed("")).find(isSame);
  const opened = fresh(await engine.replay(record));
  opened.saved = session.keep({
    ...opened,
    saved: { ...(known ?? opened.saved), date: opened.saved.date },
  });
  enter(session, opened, { name: "elsewhere" });
}

function setUp(
  session: Session,
  cells: number[],
  rules: Rules | undefined,
  activity: Activity,
): void {
  const start = session.startFor({
    rules,
    size: Math.sqrt(cells.length),
    cells,
    listsTiles: activity.name === "follow",
  });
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
  let reviewed: Report | undefined;
  /** On a move from the position of the lesson's question. By default it is the player's answer. */
  const judge = (waiting: Waiting, played?: Direction) =>
    game.study((coach, timeline) => {
      const index = timeline.cursor - (played ? 0 : 1);
      const position = { rules: timeline.rules, cells: timeline.cells(index) };
      return coach.verdict(position, played ?? timeline.moveAt(index), waiting);
    });
  const inLesson = <T>(job: (lesson: Lesson, session: Session) => T) =>
    game.run((session) => session.side?.name === "lesson" && job(session.side.lesson, session));

  return {
    ...navigationOf(game),
    ...recentGamesOf(game),
    ...standingsOf(game),
    ...backupsOf(game),

    watchReplay: () => game.run((session) => openCopy(session, { name: "replay" }, 0)),
    /** Of a link or a replay, which stays whole to come back to. */
    playFromHere: () =>
      game.run((session) => {
        const name = session.side && rulesOf(session.side).becomes;
        return name && name !== "myGame" ? openCopy(session, { name }) : undefined;
      }),
    /** Another app's replay is kept among the recent games, once. A record or a link opens as a link. */
    async openGame(given: string | Blob): Promise<void> {
      const record = await game.recordOf(given);
      await game.run((session) =>
        record === given ? openLink(session, record) : openForeign(session, record),
      );
    },

    playFromStart: () => game.runForPlayer((session) => playFromStart(session)),
    /** `late` if it is chosen for a day that is gone. */
    playDaily: (date = today(), late = false) =>
      game.runForPlayer((session) => {
        const stays = session.side?.name === "daily" && !session.side.addressed;
        return playSeed(session, session.engine.start(dailyOf(date)), { stays, late });
      }),
    /** The record of the game on the board without its moves, for someone else to play. */
    challenge: () => game.run(({ timeline }) => timeline.excerpt(0)),

    /** A hint, with all that the coach has to say. */
    advise: (waiting: Waiting = {}) => game.hint(waiting),
    /** Lets the coach make one move, in a side game. Resolves to whether it had one. */
    async autoplay(waiting: Waiting): Promise<boolean> {
      const play = async (session: Session, direction: Direction) => {
        waiting.signal?.throwIfAborted();
        if (session.side?.name !== "autoplay") await openCopy(session, { name: "autoplay" });
        session.mark(usedAutoplay);
        session.move(direction, { byCoach: true });
      };
      const { direction } = await game.consult(
        (coach, position, overtaken) => coach.bestMove(position, waiting, overtaken),
        play,
      );
      return direction !== null;
    },

    /** A second one of the same game costs nothing. */
    async review(options: ReviewOptions & Waiting): Promise<Report> {
      const record = await game.run(({ timeline }) =>
        timeline.excerpt(timeline.moveCount, timeline.assists),
      );
      const report =
        reviewed?.record === record
          ? reviewed
          : reportOf(record, await game.review(options, record));
      reviewed = report;
      await game.run((session) => keepSlips(session, report));
      return report;
    },
    momentOf: (review: Report, index: number) =>
      game.study((coach, timeline) => coach.moment(timeline, index), review.record),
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
    async judgeAnswer(waiting: Waiting = {}): Promise<FullVerdict> {
      const [lesson, verdict] = await Promise.all([inLesson((it) => it), judge(waiting)]);
      if (lesson && !lesson.tried && !isFault(verdict)) lesson.solved++;
      if (lesson) lesson.tried = true;
      return verdict;
    },
    /** On the move that was played in the game. Like a hint, this gives the answer away. */
    async showAnswer(played: Direction, waiting: Waiting): Promise<FullVerdict> {
      const verdict = await judge(waiting, played);
      await game.run(takeHint);
      return verdict;
    },
    askAgain: () => inLesson((lesson, session) => ask(session, lesson)),
    nextQuestion: () =>
      inLesson((lesson, session) =>
        ask(session, { ...lesson, step: lesson.step + 1, tried: false }),
      ),

    /** One puzzle follows another in its place. `review` is the one that it is opened from. */
    playPuzzle: (number: number, { moves, ...options }: Puzzle, review?: Report) =>
      game.run((session) => {
        const start = session.startFor({ rules: ruleSets[0], ...readNewGame(options) });
        const stops = { moveLimit: moves, stopAtGoal: true };
        const entry = { review, stays: session.side?.name === "puzzle" };
        enter(
          session,
          fresh(session.engine.start(start)),
          { name: "puzzle", number, stops },
          entry,
        );
      }),

    /** Where the try at a puzzle on the board went wrong, if it has. */
    slipIn: ({ goal, moves }: Puzzle) =>
      game.study((coach, timeline) => coach.slipIn(timeline, { goal, moves, endsAtGoal: true })),

    playPosition: (cells: number[], rules?: Rules) =>
      game.run((session) => setUp(session, cells, rules, { name: "position" })),
    /** From there on a move brings no new tile, and the next must wait for `placeTile`. */
    follow: (cells: number[], rules?: Rules) =>
      game.run((session) => {
        const { side, timeline } = session;
        const isSame = `${cells}` === `${timeline.cells()}` && rules === timeline.rules;
        // At its end, a game that was followed earlier goes on.
        const goesOn =
          side?.name === "elsewhere" && isSame && timeline.cursor === timeline.moveCount;
        if (goesOn)
          enter(session, { saved: session.saved, timeline }, { name: "follow" }, { stays: true });
        else setUp(session, cells, rules, { name: "follow" });
      }),

    /** Until the next move, it can put another tile in the place of the one that it has put. */
    placeTile: (cell: number, tile: number) =>
      game.run((session) => {
        const { side, timeline } = session;
        if (side?.name !== "follow") return;
        const isChange =
          !side.slide && timeline.cursor > 0 && timeline.lastTurn().spawnedCell === cell;
        if (isChange) timeline.seek(timeline.cursor - 1);
        const slide = isChange ? timeline.moveAt(timeline.cursor) : side.slide;
        if (!slide || !timeline.playWithTile(slide, cell, tile)) {
          if (isChange) timeline.redo();
          return;
        }
        session.kept = true;
        session.saved = { ...session.saved, date: new Date().toISOString() };
        session.awaitTile(undefined);
      }),
  };
}
