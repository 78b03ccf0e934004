/** All that the coach is told. */
export interface Question {
  /** In the order of `ruleSets`. */
  rules: number;
  /** Face values, row by row. */
  cells: readonly number[];
  /** 0 for the fixed, repeatable effort of autoplay. */
  timeMs: number;
}

export interface Answer {
  /** In the order of `directions`: a share of the best, or NaN where no tile would move. */
  shares: number[];
  nodes: number;
}

/** src/wasm/coach.cpp, which needs no glue code. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  resize_input(size: number): number;
  start(): number;
  judge(rules: number, size: number, timeMs: number): number;
}

export async function createJudge(binary: BufferSource, network: ArrayBuffer) {
  const env = { now_ms: () => performance.now(), emscripten_notify_memory_growth() {} };
  const { instance } = await WebAssembly.instantiate(binary, { env });
  const wasm = instance.exports as unknown as Exports;
  const write = (bytes: ArrayLike<number>) => {
    const address = wasm.resize_input(bytes.length); // may replace the buffer
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
  };
  wasm._initialize();
  write(new Uint8Array(network));
  if (!wasm.start()) throw new Error("its network is damaged");

  const judge = ({ rules, cells, timeMs }: Question): Answer => {
    write(cells.map((face) => face && 31 - Math.clz32(face)));
    const address = wasm.judge(rules, Math.sqrt(cells.length), timeMs);
    const numbers = [...new Float32Array(wasm.memory.buffer, address, 5)];
    return { shares: numbers.slice(0, 4), nodes: numbers[4] as number };
  };
  return { judge, memory: wasm.memory };
}
