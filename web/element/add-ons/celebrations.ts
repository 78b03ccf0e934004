// What moves outside the board's canvas. It takes no input.

import type { Change } from "../../game/session.ts";
import { afterPaint, html } from "../../ui/dom.ts";
import { tileWithFace } from "../../ui/tiles.ts";
import type { Scene } from "../scene.ts";

interface Occasion {
  points: number;
  /** The cell of a tile to celebrate, on a board of `size` rows. */
  cell?: number;
  size: number;
  best: boolean;
  /** This tile rises over the whole board, among fireworks. */
  grandTile?: number;
}

/** After the move's first frame, the tiles take about this long to arrive. */
const slideMs = 60;
const sparkCount = 28;
const sparkTiles = [8, 16, 64, 256, 2048, 4096, 2048];

/** Where on the board each goes off, in percent. */
const fireworks = [
  [25, 30],
  [75, 25],
  [50, 10],
  [20, 75],
  [80, 70],
] as const;

/** One for all moves, since removing it would cost each of them another layout. */
function badgeOf(box: Element): Element {
  const known = box.querySelector(".points");
  if (known) return known;
  const badge = html("i", { class: "points", "aria-hidden": "true" });
  badge.style.cssText = `position: absolute; inset-inline-end: 100%; bottom: 0; padding: 0 .3em; opacity: 0; border-radius: 1em;
    background: var(--paper); color: var(--strong); font-style: normal; font-weight: 700`;
  return box.appendChild(badge);
}

/** They are the shadows of one element, since each element that moves adds to the work of every frame. */
function sparks(reach: number, count: number): string {
  return Array.from({ length: count }, (_, spark) => {
    const angle = (2 * Math.PI * spark) / count;
    const distance = reach * (0.55 + 0.45 * Math.random());
    const place = `${Math.cos(angle) * distance}cqmin ${Math.sin(angle) * distance}cqmin`;
    const tile = sparkTiles[spark % sparkTiles.length];
    return `${place} var(--game-tile-${tile}, var(--tile-${tile})), ${place} 0 1px var(--paper)`;
  }).join();
}

export const attach = (scene: Scene) => ({
  /** `cells` are those after the change. */
  celebrate({ points = 0, best = false, milestone }: Change, cells: number[]): void {
    const cell = milestone && cells.indexOf(milestone);
    celebrate(scene, { points, best, cell, size: Math.sqrt(cells.length) });
  },
  /** For the player's first such tile. */
  celebrateFirst(cells: number[], tile: number, isGrand: boolean): void {
    const place = { cell: cells.indexOf(tile), size: Math.sqrt(cells.length) };
    const grandTile = isGrand ? tile : undefined;
    celebrate(scene, { points: 0, best: false, ...place, grandTile });
  },
});

async function celebrate(scene: Scene, occasion: Occasion): Promise<void> {
  const { host, panel, voice } = scene;
  const { pace } = scene.canvas;
  const { points, cell, size, best, grandTile } = occasion;
  const { header } = panel;
  const animate = (element: Element, keyframes: PropertyIndexedKeyframes, ms: number, delay = 0) =>
    element.animate(keyframes, {
      duration: ms * pace,
      delay: delay * pace,
      easing: "ease-out",
    });
  /** Adds something that is only seen while it moves. */
  const flash = (
    parent: Element,
    style: string,
    keyframes: PropertyIndexedKeyframes,
    ms: number,
    delay = 0,
  ) => {
    const element = html("i", { class: "flash", "aria-hidden": "true" });
    element.style.cssText = `position: absolute; opacity: 0; ${style}`;
    parent.append(element);
    const animation = animate(element, keyframes, ms, delay);
    animation.onfinish = animation.oncancel = () => element.remove();
    return element;
  };
  const burst = (parent: Element, x: number, y: number, reach: number, count: number) => {
    const look = `left: ${x}%; top: ${y}%; width: .9em; height: .9em; margin: -.45em; border-radius: 20%;
      box-shadow: ${sparks(reach, count)}; z-index: 1`;
    const flying = { scale: [0.05, 1], rotate: ["0deg", "25deg"], opacity: [1, 1, 1, 1, 1, 0] };
    flash(parent, look, flying, 1100);
  };

  if (points > 0) {
    const badge = badgeOf(header.score.box);
    badge.textContent = `+${points}`;
    animate(
      badge,
      { transform: ["translateY(.1em)", "translateY(-.6em)"], opacity: [1, 1, 1, 1, 0] },
      450,
    );
  }
  if (!best && cell === undefined) return;
  // Sparks only fly once the tiles have arrived, so the move's own frame need not wait for them.
  await afterPaint();
  if (best) {
    animate(header.best.box, { scale: [1, 1.18, 1] }, 700);
    burst(header.best.box, 50, 50, 20, sparkCount / 2);
  }
  if (cell !== undefined) {
    const [x, y, side] = [cell % size, Math.floor(cell / size), 1].map(
      (it) => (100 * it) / size,
    ) as [number, number, number];
    const ring = `left: ${x}%; top: ${y}%; width: ${side}%; height: ${side}%; border: .3em solid var(--strong); border-radius: 14%`;
    for (const delay of [slideMs, 3 * slideMs])
      flash(panel.board.square, ring, { scale: [0.9, 1.7], opacity: [1, 0] }, 800, delay);
    burst(panel.board.square, x + side / 2, y + side / 2, 60, sparkCount);
  }
  if (!grandTile) return;
  const rising = { scale: [0.3, 1.1, 1, 1, 1, 1.15], opacity: [0, 1, 1, 1, 1, 0] };
  const glow = "border-radius: 12%; box-shadow: 0 0 3em 1.5em #ffcf00aa; font-style: normal";
  const grand = flash(panel.board.square, `inset: 24%; z-index: 2; ${glow}`, rising, 2200, slideMs);
  grand.append(tileWithFace(grandTile, voice.tiles));
  // A player who swipes on must see the board.
  host.addEventListener("game-change", () => grand.remove(), { once: true });
  for (const [at, [x, y]] of fireworks.entries())
    setTimeout(burst, 300 * at * pace, panel.board.square, x, y, 40, sparkCount);
}
