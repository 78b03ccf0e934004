import loadBinary from "asset:game.wasm";
import createModule from "glue:game";

/** An instance of src/wasm. C has no booleans: results that mean yes or no are 1 or 0. */
export interface Wasm {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  specialHTMLTargets: Record<string, EventTarget | undefined>;
  canvas: HTMLCanvasElement | undefined;
  onSwipe(direction: number): void;

  _resize_text(size: number): number;
  _draft_new(rules: number, size: number, goalRank: number, cellCount: number): number;
  _draft_from_text(): number;
  _advance_draft(): number;
  _draft_is_done(): number;
  _open_draft(): void;
  _is_full(): number;
  _play(direction: number): number;
  _seek(index: number): void;
  _move_at(index: number): number;
  _mark(assists: number): void;
  _status(ofDraft: boolean): number;
  _write_problem(problem: number): number;
  _write_seed(ofDraft: boolean): number;
  _write_record(ofDraft: boolean): number;
  _write_excerpt(moveCount: number, cursor: number, assists: number): number;

  _open_screen(gpu: boolean): number;
  _close_screen(): void;
  _resize_screen(devicePixels: number): void;
  _set_swipe_threshold(cssPixels: number): void;
  _palette_bytes(): number;
  _draw(now: number, pace: number): number;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await loadBinary();
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  // Streaming insists on a content type that not every server knows.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** SDL's state is global, so each game gets an instance of its own, from one compiled module. */
export async function instantiate(): Promise<Wasm> {
  compiled ??= compile();
  const module = await compiled.catch((error: unknown) => {
    compiled = undefined; // the next game may find the network back
    throw error;
  });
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
