// Words and pictures on the tiles.
import { emit } from "../api/reporter.ts";
import type { Tiles } from "../api/types.ts";
import { paintFaces } from "../board/faces.ts";
import type { Painter } from "../board/wasm.ts";
import type { Scene, Updated } from "../scene.ts";

export function attach({ host, voice, panel, canvas, signal }: Scene): Updated {
  let painted: Tiles | null = null;
  let life: AbortController | undefined;
  signal.addEventListener("abort", () => life?.abort());
  const show = (painter?: Painter) => canvas.configure({ painter });
  const fail = (url: string) => {
    const message = `A tile's picture could not be loaded: ${url}`;
    emit(host, "game-error", { cause: "picture", message });
  };
  return {
    update() {
      if (voice.tiles === painted) return;
      painted = voice.tiles;
      life?.abort();
      life = new AbortController();
      if (painted) paintFaces(painted, { root: panel.root, show, fail }, life.signal);
      else show();
    },
  };
}
