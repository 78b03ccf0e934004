import type { Chain } from "../../coach/types.ts";
import { directions } from "../../engine/boundary.ts";
import type { Direction } from "../../engine/types.ts";
import { adoptStyles, html, icon } from "../../ui/dom.ts";
import { arrowIcon } from "../../ui/icons.ts";
import type { Scene } from "../scene.ts";
import { chainOf } from "./chain.ts";
import css from "./compass.css";

export interface Marks {
  best: Direction | null;
  played?: Direction;
  labels?: Partial<Record<Direction, string>>;
  /** The tiles that a reason means. */
  cells?: number[];
  chain?: Chain;
}

export { css as compassCss };

/** Arrows at the edges of a board of `size` rows, and rings around its cells. */
export function compassOf(
  marks: Marks,
  size: number,
  nameOf: (tile: number) => string,
): HTMLElement {
  const { best, played, labels = {}, cells = [], chain } = marks;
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
  const compass = html(
    "div",
    { class: played && !best ? "compass warning" : "compass", "aria-hidden": "true" },
    chain && chainOf(chain, size, nameOf),
    ...rings,
    ...points,
  );
  compass.style.setProperty("--size", String(size));
  return compass;
}

export const hideCompass = ({ panel }: Scene) =>
  panel.board.square.querySelector(".compass")?.remove();

/** Lays them over the game's board, until the position changes. */
export function showCompass(
  scene: Scene,
  marks: Marks,
  size = scene.host.state?.board.length ?? 0,
): void {
  const [{ host }, { square }] = [scene, scene.panel.board];
  adoptStyles(square, css);
  hideCompass(scene);
  const compass = square.appendChild(compassOf(marks, size, scene.voice.nameOf));
  host.addEventListener("game-change", () => compass.remove(), { once: true });
}
