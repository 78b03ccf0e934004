import loadBinary from "asset:game.wasm";
import { fetched } from "../../engine/errors.ts";

declare global {
  /** The stand-alone page begins to compile before the element's script has even arrived. */
  var game2048Module: Promise<WebAssembly.Module> | undefined;
}

export async function compile(): Promise<WebAssembly.Module> {
  const response = await fetched(loadBinary());
  // Streaming insists on a content type that not every server knows.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
