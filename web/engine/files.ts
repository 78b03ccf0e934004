// Names the ways in which a wasm or a network can fail to load.
import { fetched, loadFailure } from "./errors.ts";

/** For the `catch` of reading an answer's body. */
export function cutOff({ message }: Error): never {
  throw loadFailure("offline", message);
}

/** For the `catch` of starting a wasm. One that compiles is whole, so any other error is a fault. */
export function damaged(error: unknown): never {
  throw error instanceof WebAssembly.CompileError ? loadFailure("bad", error.message) : error;
}

export const bytesOf = async (load: () => Promise<Response>) =>
  (await fetched(load())).arrayBuffer().catch(cutOff);
