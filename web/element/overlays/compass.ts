import { directions } from "../../engine/boundary.ts";
import type { Direction } from "../../engine/types.ts";
import { adoptStyles, html, icon } from "../../ui/dom.ts";
import { arrowIcon } from "../../ui/icons.ts";
import type { Scene } from "../scene.ts";
import css from "./compass.css";

export interface Marks {
  best: Direction | null;
  played?: Direction;
  labels?: Partial<Record<Direction, string>>;
  /** The tiles that a reason means. */
  cells?: number[];
}

export { css as compassCss };

/** Arrows at the edges of a board of `size` rows, and rings around its cells. */
export function compassOf(marks: Marks, size: number): HTMLElement {
  const { best, played, labels = {}, cells = [] } = marks;
  const rings = cells.map((cell) => {
    const ring = html("i");
    ring.style.gridArea = `${Math.floor(cell / size) + 1} / ${(cell % size) + 1}`;
    return ring;
  });
  const points = directions.flatMap((way) => {
    const role = way === best ? "best" : way === played ? "played" : "";
    const label = labels[way];
    const names = `${way} ${role} ${label ? "" : "bare"}`;
    return role || label ? html("span", { class: names }, icon(arrowIcon), label) : [];
  });
  const compass = html("div", { class: "compass", "aria-hidden": "true" }, ...rings, ...points);
  compass.style.setProperty("--size", String(size));
  return compass;
}

/** Lays them over the game's board, until the position changes. */
export function showCompass(
  { host, panel }: Scene,
  marks: Marks,
  size = host.state?.board.length ?? 0,
): void {
  const { square } = panel.board;
  adoptStyles(square, css);
  square.querySelector(".compass")?.remove();
  const compass = square.appendChild(compassOf(marks, size));
  host.addEventListener("game-change", () => compass.remove(), { once: true });
}
