import { directions, ruleSets } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Change } from "../game/session.ts";
import type { Display } from "./wasm.ts";

/** Starts the animation that takes the picture through a change. */
export function showChange(
  display: Display,
  timeline: Timeline,
  { direction, from }: Change,
): void {
  const { size, cursor, rules, moveCount } = timeline;
  const isTurn = from !== undefined && Math.abs(cursor - from) === 1;
  const first = isTurn ? Math.min(cursor, from) : cursor;
  const [before, after] = [timeline.cells(first), timeline.cells(first + Number(isTurn))];
  for (const [cell, tile] of after.entries()) display._stage_cell(cell, before[cell] ?? 0, tile);
  if (isTurn) {
    const way = directions.indexOf(timeline.moveAt(first));
    display._show_turn(size, ruleSets.indexOf(rules), way, cursor > from);
  } else if (direction) display._show_blocked(size, directions.indexOf(direction));
  else display._show_board(size, moveCount === 0);
}
