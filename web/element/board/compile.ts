import loadBinary from "asset:game.wasm";

declare global {
  /** The stand-alone page begins to compile before the element's script has even arrived. */
  var game2048Module: Promise<WebAssembly.Module> | undefined;
}

export async function compile(): Promise<WebAssembly.Module> {
  const response = await loadBinary();
  if (!response.ok) {
    throw new Error(`${response.url} answered ${response.status}`, { cause: "host" });
  }
  // Streaming insists on a content type that not every server knows.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
