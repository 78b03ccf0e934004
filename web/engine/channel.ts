// Text and problems, on their way to and from the wasm.
import { type EngineModule, type Problem, problems } from "./boundary.ts";
import { refusal } from "./errors.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function writeText(wasm: EngineModule, text: string): void {
  const bytes = encoder.encode(text);
  const address = wasm._resize_text(bytes.length); // may replace HEAPU8
  wasm.HEAPU8.set(bytes, address);
}

export function readText(wasm: EngineModule, size: number): string {
  const address = wasm._resize_text(size);
  return decoder.decode(wasm.HEAPU8.subarray(address, address + size));
}

export function raise(problem: Problem): void {
  const [name, message, ErrorType] = problems.find(([it]) => it === problem) ?? problems[0];
  if (name !== "none") throw refusal(name, new ErrorType(message));
}

/** Throws if the last call met a problem. */
export const check = (wasm: EngineModule) => raise(problems[wasm._last_problem()]?.[0] ?? "none");
