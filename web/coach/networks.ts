import * as small from "asset:network-3x3.bin";
import * as usual from "asset:network-4x4.bin";
import * as corner from "asset:network-corner.bin";
import * as endgame from "asset:network-endgame.bin";
import { expertSum, networks } from "../engine/boundary.ts";
import type { Position } from "./types.ts";
import type { Judge } from "./wasm.ts";

const files = { corner, endgame, "4x4": usual, "3x3": small };

export const fileOf = (network: number) =>
  files[(networks[network] as (typeof networks)[number])[0]];

/** The networks that a question needs. On 4×4 only experts and autoplay need the large ones. */
export function networksFor(topic: keyof Judge, question: unknown): number[] {
  const positions = topic === "puzzleHint" ? [] : ([question].flat() as Position[]);
  const needs = ({ cells }: Position, [name, size]: (typeof networks)[number]) => {
    const isOrdinary = topic !== "bestMove" && cells.reduce((sum, tile) => sum + tile) < expertSum;
    return size ** 2 === cells.length && (size !== 4 || isOrdinary === (name === "corner"));
  };
  return networks.flatMap((entry, network) =>
    positions.some((it) => needs(it, entry)) ? [network] : [],
  );
}
