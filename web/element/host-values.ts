// What a host gives as objects: faces for tiles, and its own words.
import { quoted } from "../engine/arguments.ts";
import type { Tiles } from "./types.ts";

export function labelOf(tiles: Tiles | null, tile: number): string | undefined {
  const face = tiles?.[tile];
  const label = typeof face === "string" ? face : face?.label;
  return (typeof label === "string" && label.trim()) || undefined;
}

/** A copy, so that what the host changes later takes effect only when it is set again. */
export function objectOrNull<T extends object>(
  name: string,
  value: T | null | undefined,
): T | null {
  if (value === null || value === undefined) return null;
  if (typeof value === "object" && !Array.isArray(value)) return Object.freeze({ ...value });
  console.warn(`<game-2048> ignores ${name}=${quoted(value)}: expected an object.`);
  return null;
}
