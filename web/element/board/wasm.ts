import createModule from "glue:game";
import type { DisplayExports, EngineExports, Heap } from "../../engine/boundary.ts";
import { lazy } from "../../engine/waiting.ts";
import { compile } from "./compile.ts";

/**
 * Paints a face onto the texture of a blank tile, or returns false for a tile that keeps its number.
 * `cornerShare` is the radius of the tile's corners, as a share of its side.
 */
export type Painter = (
  pen: OffscreenCanvasRenderingContext2D,
  tile: number,
  ink: number[],
  cornerShare: number,
) => boolean;

/** An instance of the engine, SDL and the code that draws with it, behind Emscripten's glue. */
export interface Display extends EngineExports, DisplayExports, Heap {
  specialHTMLTargets: Record<string, EventTarget | undefined>;
  canvas: HTMLCanvasElement | undefined;
  onSwipe(direction: number, isShort: boolean): void;
  paintFace: Painter;
}

const compiled = lazy(() => globalThis.game2048Module ?? compile());

/** SDL's state is global, so each game gets an instance of its own, from one compiled module. */
export async function instantiate(): Promise<Display> {
  const module = await compiled();
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done, reject);
      },
    }).then((wasm) => resolve(wasm as Display), reject);
  });
}
