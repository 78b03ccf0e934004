// A puzzle of the course: a board, a tile to make, and a number of moves.
import type { Timeline } from "../../engine/timeline.ts";
import type { Direction } from "../../engine/types.ts";
import { solvedMemo } from "../../store/memos.ts";
import type { Entrance } from "../entering.ts";
import { chapterOf, numberOf, type Puzzle, puzzles } from "../puzzles.ts";
import type { Activity, Session } from "../session.ts";
import { beginExercise, stops } from "./exercise.ts";

/** A swipe that the puzzle forbids ends the try, and moves no tile. */
export type Try = Puzzle & { forbidden?: Direction };

export const puzzle: Activity<Try> = {
  name: "puzzle",
  label: (it) => ({
    title: "puzzle",
    values: { number: numberOf(it) },
    note: chapterOf(it),
  }),
  stops,
  waits: ({ forbidden }) => forbidden !== undefined,
  move(session, { data }, direction) {
    if (data.without.includes(direction) && session.canPlay(direction)) {
      data.forbidden = direction;
      session.changed({});
      return false;
    }
    const hasMoved = session.play(direction);
    if (hasMoved && session.timeline.won) session.store.keepMemos([solvedMemo(data.seed)]);
    return hasMoved;
  },
};

export const playPuzzle = (session: Session, given: Puzzle, entrance?: Entrance) =>
  beginExercise(session, puzzle, { ...given, forbidden: undefined }, entrance);

/** The one that a shared game is a try at, if any. */
export const puzzleOf = ({ seed, startCells }: Timeline) =>
  puzzles.find((it) => it.seed === seed && `${it.cells}` === `${startCells}`);
