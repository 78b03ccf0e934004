import type { Board } from "../engine/types.ts";
import { adoptStyles, html } from "../ui/dom.ts";
import css from "./cell-picker.css";

interface Picker {
  board: Board;
  /** Both count from 1. */
  labelOf(row: number, column: number): string;
  onPick(cell: number): void;
}

/** Lays a button over each empty cell of the board, until `signal` aborts. */
export function pickCell(
  game: HTMLElement,
  { board, labelOf, onPick }: Picker,
  signal: AbortSignal,
): void {
  const square = game.shadowRoot?.querySelector(".square") as Element;
  const size = board.length;
  const cells = board.flat().map((tile, cell) => {
    const label = labelOf(Math.floor(cell / size) + 1, (cell % size) + 1);
    return tile ? html("i") : html("button", { "aria-label": label, onclick: () => onPick(cell) });
  });
  const picker = html("div", { class: "picker" }, ...cells);
  picker.style.setProperty("--size", String(size));
  adoptStyles(square, css);
  square.append(picker);
  signal.addEventListener("abort", () => picker.remove());
}
