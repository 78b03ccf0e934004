import { html, setText } from "../dom.ts";
import type { Messages } from "../messages/index.ts";
import type { Status } from "./engine.ts";
import type { ChangeCause, Direction } from "./types.ts";

/** The board as a table, for screen readers. Until the canvas draws, it is also the empty board. */
export class Mirror {
  readonly table = html("div", {
    class: "board",
    role: "grid",
    "aria-readonly": "true",
    tabindex: 0,
  });
  readonly voice = html("p", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" });
  #cells: HTMLElement[] = [];

  show(size: number, cells: readonly number[], messages: Messages): void {
    if (this.#cells.length !== size ** 2) {
      this.#cells = Array.from({ length: size ** 2 }, () => html("div", { role: "gridcell" }));
      const rows = Array.from({ length: size }, (_, row) =>
        html("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
      );
      this.table.replaceChildren(...rows);
      this.table.style.setProperty("--size", String(size));
    }
    for (const [index, cell] of this.#cells.entries()) {
      setText(cell, String(cells[index] || messages.empty));
    }
  }

  announce(
    status: Status,
    messages: Messages,
    cause: ChangeCause,
    direction: Direction | undefined,
    news: string,
  ): void {
    const { size, cells, merges, spawnedCell, score } = status;
    const row = Math.floor(spawnedCell / size) + 1;
    const change = direction
      ? messages.moved(direction, merges, cells[spawnedCell] ?? 0, row, (spawnedCell % size) + 1)
      : messages.changed(cause, status.cursor);
    this.say(`${change} ${status.over ? "" : messages.scoreIs(score)} ${news}`.trim());
  }

  say(text: string): void {
    this.voice.textContent = text;
  }
}
