// What the page's features can do on and around the element's board.

import type { Handle } from "../../element/controller.ts";
import type { Frame } from "../../element/overlays/both-ways.ts";
import { hearTaps, type Picker, pickCell } from "../../element/overlays/cell-picker.ts";
import { hideCompass, type Marks, showCompass } from "../../element/overlays/compass.ts";
import { showHint } from "../../element/overlays/hint.ts";
import type { Cheer } from "../../element/panel/news.ts";
import type { Scene } from "../../element/scene.ts";

export type Board = ReturnType<typeof boardOf>;

export function boardOf(handle: Handle) {
  const scene = handle.scene as Scene; // The page's element never leaves it.
  const { game, panel, canvas } = scene;
  return {
    showHint: () => showHint(scene),
    /** Arrows and rings, until the position changes. */
    mark: (marks: Marks) => showCompass(scene, marks),
    /** A button on each empty cell. */
    pickCell: (picker: Picker, signal: AbortSignal) => pickCell(scene, picker, signal),
    hearTaps: (onTap: (cell: number) => void, signal: AbortSignal) =>
      hearTaps(scene, onTap, signal),

    focusQuietly: () => panel.focusQuietly(),

    /** Shows a position that is not the game's, until `showGame`. */
    showPosition(cells: number[], marks: Marks, move?: Frame["move"]): void {
      canvas.showCells(cells, move);
      showCompass(scene, marks, Math.sqrt(cells.length));
    },

    showGame(): void {
      if (game.session) canvas.show(game.session, {});
      hideCompass(scene);
    },

    /** Gives the result a highlight, until the game changes. */
    remark(text: () => string): void {
      panel.footer.remark = text;
      panel.render(game.session);
    },

    cheer(cheer: Cheer, ms?: number): void {
      panel.footer.cheer(cheer, ms);
      panel.render(game.session);
    },

    isCheering: () => panel.footer.isCheering,

    /** Sparks around a tile, unless animation is off. */
    async celebrate(cells: number[], tile: number, isGrand: boolean): Promise<void> {
      if (canvas.pace) (await handle.addOn("celebrations"))?.celebrateFirst(cells, tile, isGrand);
    },

    /** The board on its tray, as a PNG. */
    picture(): Promise<Blob | null> {
      const { square } = panel.board;
      const tiles = square.querySelector("canvas") as HTMLCanvasElement;
      const { width, height } = tiles;
      const whole = Object.assign(document.createElement("canvas"), { width, height });
      const context = whole.getContext("2d") as CanvasRenderingContext2D;
      context.fillStyle = getComputedStyle(square).backgroundColor;
      context.fillRect(0, 0, width, height);
      if (width > 0) context.drawImage(tiles, 0, 0);
      return new Promise((resolve) => whole.toBlob(resolve));
    },

    /** Where all but the board is, if that stands beside it and is wide enough for a sheet. */
    panelBeside(): DOMRect | undefined {
      const [top, footer, square] = [panel.header.root, panel.footer.root, panel.board.square].map(
        (part) => part.getBoundingClientRect(),
      ) as [DOMRect, DOMRect, DOMRect];
      const isUnder = footer.left < square.right && square.left < footer.right;
      const em = Number.parseFloat(getComputedStyle(panel.root).fontSize);
      if (isUnder || top.width < 16 * em) return undefined;
      return new DOMRect(top.x, top.y, top.width, footer.bottom - top.y);
    },
  };
}
