import type { DisplayExports, Heap } from "../engine/boundary.ts";
import { lazy } from "../engine/lazy.ts";

/** An instance of SDL and the code that draws with it, behind Emscripten's glue. */
export interface Display extends DisplayExports, Heap {
  specialHTMLTargets: Record<string, EventTarget | undefined>;
  canvas: HTMLCanvasElement | undefined;
  onSwipe(direction: number): void;
  /** Writes a tile's face to the address, if it has one. */
  paintFace(tile: number, side: number, ink: number[], address: number): boolean;
}

/** SDL's state is global, so each game gets an instance of its own, from one compiled module. */
export function instancesOf<Instance>(
  loadBinary: () => Promise<Response>,
  createModule: (options: object) => Promise<unknown>,
): () => Promise<Instance> {
  const compile = lazy(async () => {
    const response = await loadBinary();
    if (!response.ok)
      throw new Error(`${response.url} answered ${response.status}`, { cause: "host" });
    // Streaming insists on a content type that not every server knows.
    return response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  });
  return async () => {
    const module = await compile();
    return new Promise((resolve, reject) => {
      createModule({
        instantiateWasm(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) {
          WebAssembly.instantiate(module, imports).then(done, reject);
        },
      }).then((wasm) => resolve(wasm as Instance), reject);
    });
  };
}
