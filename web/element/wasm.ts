import loadBinary from "asset:game.wasm";
import createModule from "glue:game";
import type { DisplayExports, EngineModule } from "../engine/boundary.ts";
import { lazy } from "../engine/lazy.ts";

/** An instance of the game's wasm, with Emscripten's glue. */
export interface Wasm extends EngineModule, DisplayExports {
  specialHTMLTargets: Record<string, EventTarget | undefined>;
  canvas: HTMLCanvasElement | undefined;
  onSwipe(direction: number): void;
}

const compile = lazy(async () => {
  const response = await loadBinary();
  if (!response.ok)
    throw new Error(`${response.url} answered ${response.status}`, { cause: "host" });
  // Streaming insists on a content type that not every server knows.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
});

/** SDL's state is global, so each game gets an instance of its own, from one compiled module. */
export async function instantiate(): Promise<Wasm> {
  const module = await compile();
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done, reject);
      },
      // SDL's software renderer asks for this.
      createContext: (canvas: HTMLCanvasElement) => canvas.getContext("2d", { alpha: false }),
    }).then((wasm) => resolve(wasm as Wasm), reject);
  });
}
