import type { Timeline } from "./timeline.ts";
import type { Board, State } from "./types.ts";

export function rowsOf(cells: readonly number[]): Board {
  const size = Math.sqrt(cells.length);
  const rows = [];
  for (let at = 0; at < cells.length; at += size)
    rows.push(Object.freeze(cells.slice(at, at + size)));
  return Object.freeze(rows);
}

export function stateOf<More extends object>(
  timeline: Timeline,
  more: More,
  { cells, score } = timeline.shown,
): State & More {
  const { won, over, cursor, moveCount, rules, goal, seed, startCells } = timeline;
  let record: string | (() => string) = timeline.recordLater();
  return Object.freeze({
    board: rowsOf(cells),
    score,
    won,
    over,
    moveIndex: cursor,
    moveCount,
    canUndo: cursor > 0,
    canRedo: cursor < moveCount,
    assisted: timeline.assists !== 0,
    rules,
    goal,
    seed,
    startBoard: startCells ? rowsOf(startCells) : null,
    get record() {
      if (typeof record === "function") record = record();
      return record;
    },
    ...more,
  });
}
