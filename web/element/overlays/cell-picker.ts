import type { Board } from "../../engine/types.ts";
import { adoptStyles, html } from "../../ui/dom.ts";
import css from "./cell-picker.css";

export interface Picker {
  board: Board;
  /** Both count from 1. */
  labelOf(row: number, column: number): string;
  onPick(cell: number): void;
}

/** Lays a button over each empty cell of the board, with arrow keys between them, until `signal` aborts. */
export function pickCell(square: Element, picker: Picker, signal: AbortSignal): void {
  const { board, labelOf, onPick } = picker;
  const size = board.length;
  const cells = board.flat().map((tile, cell) => {
    const label = labelOf(Math.floor(cell / size) + 1, (cell % size) + 1);
    return tile ? html("i") : html("button", { "aria-label": label, onclick: () => onPick(cell) });
  });
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -size,
    ArrowDown: size,
  };
  const focusFrom = (start: number, step: number) => {
    let cell = start + step;
    while (cells[cell]?.matches("i")) cell += step;
    cells[cell]?.focus();
  };
  const onkeydown = (event: KeyboardEvent) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    focusFrom(cells.indexOf(event.target as HTMLElement), step);
  };
  const grid = html("div", { class: "picker", onkeydown }, ...cells);
  grid.style.setProperty("--size", String(size));
  adoptStyles(square, css);
  square.append(grid);
  focusFrom(-1, 1);
  signal.addEventListener("abort", () => grid.remove());
}
