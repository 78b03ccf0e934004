import { adoptStyles, html } from "../../ui/dom.ts";
import type { Scene } from "../scene.ts";
import css from "./cell-picker.css";

export interface Picker {
  /** Both count from 1. */
  labelOf(row: number, column: number): string;
  onPick(cell: number): void;
}

/** Lays a button over each empty cell of the board, with arrow keys between them, until `signal` aborts. */
export function pickCell(
  { host, panel }: Scene,
  { labelOf, onPick }: Picker,
  signal: AbortSignal,
): void {
  const [{ square }, board = []] = [panel.board, host.state?.board];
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

const tapPixels = 10;

/** Tells which cell is tapped, until `signal` aborts. A button there would be in the way of swipes. */
export function hearTaps(
  { host, panel }: Scene,
  onTap: (cell: number) => void,
  signal: AbortSignal,
): void {
  const [{ area, square }, size = 0] = [panel.board, host.state?.board.length];
  let start: PointerEvent | undefined;
  const onUp = ({ x, y }: PointerEvent) => {
    if (!start || Math.hypot(x - start.x, y - start.y) > tapPixels) return;
    const { left, top, width } = square.getBoundingClientRect();
    const [column = 0, row = 0] = [x - left, y - top].map((it) => Math.floor((size * it) / width));
    if (column >= 0 && column < size) onTap(row * size + column);
  };
  area.addEventListener("pointerdown", (event) => (start = event), { signal });
  area.addEventListener("pointerup", onUp, { signal });
}
