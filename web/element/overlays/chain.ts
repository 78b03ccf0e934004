import type { Chain } from "../../coach/types.ts";
import { svg } from "../../ui/dom.ts";

/**
 * The chain as links around its tiles, and the tile that it needs next. Its unit is the gap between
 * two tiles, of which a tile is eight wide.
 */
export function chainOf(
  { cells, nextCell, nextTile }: Chain,
  size: number,
  nameOf: (tile: number) => string,
) {
  const placeOf = (cell: number) =>
    [9 * (cell % size) + 1, 9 * Math.floor(cell / size) + 1] as const;
  const outline = (cell: number, look: string) => {
    const [x, y] = placeOf(cell);
    return svg("rect", { class: look, x: x - 0.1, y: y - 0.1, width: 8.2, height: 8.2, rx: 1 });
  };
  const link = (cell: number, at: number) => {
    const [[x, y], [fromX, fromY]] = [placeOf(cell), placeOf(cells[at] as number)];
    const [dx, dy] = [(x - fromX) / 9, (y - fromY) / 9];
    return svg("path", { d: `M${fromX + 4 + 4 * dx},${fromY + 4 + 4 * dy}l${dx},${dy}` });
  };
  const parts = [...cells.map((cell) => outline(cell, "")), ...cells.slice(1).map(link)];
  if (nextCell !== null) {
    const [x, y] = placeOf(nextCell);
    parts.push(
      outline(nextCell, "needed"),
      svg("text", { x: x + 4, y: y + 7.2 }, nameOf(nextTile)),
    );
  }
  const viewBox = `0 0 ${9 * size + 1} ${9 * size + 1}`;
  return svg("svg", { class: "chain", part: "chain", viewBox, "aria-hidden": "true" }, ...parts);
}
