import { directions } from "../../engine/boundary.ts";
import type { Direction } from "../../engine/types.ts";
import { adoptStyles, html, icon } from "../../ui/dom.ts";
import { arrowIcon } from "../../ui/icons.ts";
import css from "./compass.css";

export interface Marks {
  best: Direction | null;
  played?: Direction;
  labels?: Partial<Record<Direction, string>>;
}

/** Lays arrows over the edges of the board, until the position changes. */
export function showCompass(host: Element, square: Element, marks: Marks): void {
  const { best, played, labels = {} } = marks;
  adoptStyles(square, css);
  square.querySelector(".compass")?.remove();
  const points = directions.flatMap((way) => {
    const role = way === best ? "best" : way === played ? "played" : "";
    const label = labels[way];
    const names = `${way} ${role} ${label ? "" : "bare"}`;
    return role || label ? html("span", { class: names }, icon(arrowIcon), label) : [];
  });
  const compass = html("div", { class: "compass", "aria-hidden": "true" }, ...points);
  square.append(compass);
  host.addEventListener("game-change", () => compass.remove(), { once: true });
}
