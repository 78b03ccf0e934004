// SDL's software renderer, for a game that gets no WebGL. It is fetched on demand.
import loadBinary from "asset:software.wasm";
import createModule from "glue:software";
import { type Display, instancesOf } from "./wasm.ts";

export const startSoftware = instancesOf<Display>(loadBinary, createModule);
