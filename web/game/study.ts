// Studying with the coach: a position of one's own, a game on another device, and a lesson.
import type { FullVerdict, Moment } from "../coach/types.ts";
import { grades } from "../engine/boundary.ts";
import { type PositionRefusal, readPosition } from "../engine/position-text.ts";
import type { Game } from "./game.ts";
import { fresh, type Lesson, type Session } from "./session.ts";
import { enter, setUp } from "./sides.ts";

export interface Study {
  read(position: string): number[] | PositionRefusal;
  play(cells: number[]): Promise<void>;
  /** From there on a move brings no new tile, and the next must wait for `placeTile`. */
  follow(cells: number[]): Promise<void>;
  placeTile(cell: number, tile: number): Promise<void>;

  isFault(verdict: FullVerdict): boolean;
  /** Asks for a better move at each of these moments of the game on the board. */
  startLesson(moments: Moment[]): Promise<void>;
  /** On the move that the player has made. Any that is no fault is right. */
  judgeAnswer(): Promise<FullVerdict>;
  askAgain(): Promise<void>;
  nextQuestion(): Promise<void>;
}

const isFault = ({ grade }: FullVerdict) => grades.indexOf(grade) > grades.indexOf("good");

async function ask(session: Session, lesson: Lesson): Promise<void> {
  const { questions, step } = lesson;
  const timeline = await session.engine.replay((questions[step] ?? questions.at(-1))?.record ?? "");
  timeline.seek(timeline.moveCount);
  const mostMoves = timeline.moveCount + (step < questions.length ? 1 : 0);
  enter(session, fresh(timeline, false), { name: "lesson", lesson, mostMoves });
}

export function studyOn(game: Game): Study {
  const inLesson = (job: (session: Session, lesson: Lesson) => unknown) =>
    game.run(async (session) => {
      if (session.side?.lesson) await job(session, session.side.lesson);
    });

  return {
    read: readPosition,
    play: (cells) => game.run((session) => setUp(session, cells, { name: "position" })),
    follow: (cells) => game.run((session) => setUp(session, cells, { name: "follow", trail: [] })),
    placeTile: (cell, tile) =>
      game.run((session) => {
        const cells = session.timeline.cells();
        if (!session.side?.trail || !session.waits || cells[cell] !== 0) return;
        session.followTo(cells.map((was, at) => (at === cell ? tile : was)));
      }),

    isFault,
    startLesson: (moments) =>
      game.run((session) => {
        const questions = moments.map(({ index, verdict }) => ({
          record: session.timeline.excerpt(index),
          played: verdict.played,
        }));
        return ask(session, { questions, step: 0, solved: 0, tried: false });
      }),
    async judgeAnswer() {
      const [lesson, verdict] = await Promise.all([
        game.run(({ side }) => side?.lesson),
        game.judgeLastMove(),
      ]);
      if (lesson && !lesson.tried && !isFault(verdict)) lesson.solved++;
      if (lesson) lesson.tried = true;
      return verdict;
    },
    askAgain: () => inLesson(ask),
    nextQuestion: () =>
      inLesson((session, lesson) =>
        ask(session, { ...lesson, step: lesson.step + 1, tried: false }),
      ),
  };
}
