// What the site may know of the engine.
import { maxSize, minSize } from "../engine/boundary.ts";

export { directions, ruleSets } from "../engine/boundary.ts";
export { lazy } from "../engine/lazy.ts";
export { grouped } from "../engine/text.ts";

export const boardSizes = () =>
  Array.from({ length: maxSize - minSize + 1 }, (_, n) => minSize + n);
