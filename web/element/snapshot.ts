import type { Session } from "./session.ts";
import type { GameState } from "./types.ts";

export function snapshotOf({ status, bestScore, engine }: Session): GameState {
  const { size, cells, score, won, over, cursor, moveCount, rules, goal, seed } = status;
  const rows = Array.from({ length: size }, (_, row) =>
    Object.freeze(cells.slice(row * size, (row + 1) * size)),
  );
  let record: string | (() => string) = engine.recordLater(status);
  return Object.freeze({
    board: Object.freeze(rows),
    score,
    bestScore,
    won,
    over,
    moveIndex: cursor,
    moveCount,
    canUndo: cursor > 0,
    canRedo: cursor < moveCount,
    assisted: status.assists !== 0,
    rules,
    goal,
    seed,
    get record() {
      if (typeof record === "function") record = record();
      return record;
    },
  });
}
