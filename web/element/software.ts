// SDL's software renderer, for a game that gets no WebGL. It is fetched on demand.
import loadBinary from "asset:software.wasm";
import createModule from "glue:software";
import { type Display, instancesOf } from "./wasm.ts";

const instantiate = instancesOf<Display>(loadBinary, createModule);

export async function startSoftware(): Promise<Display> {
  const display = await instantiate();
  const showPixels = (address: number, width: number, height: number) => {
    const pixels = new Uint8ClampedArray(
      display.HEAPU8.buffer as ArrayBuffer,
      address,
      4 * width * height,
    );
    display.canvas?.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  };
  return Object.assign(display, { showPixels });
}
