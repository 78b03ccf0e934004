import * as small from "asset:network-3x3.bin";
import * as usual from "asset:network-4x4.bin";
import * as corner from "asset:network-corner.bin";
import * as endgame from "asset:network-endgame.bin";
import { networks } from "../engine/boundary.ts";
import type { Lack } from "./types.ts";

const files = { corner, endgame, "4x4": usual, "3x3": small };

export const fileOf = (network: number) => files[networks[network] as (typeof networks)[number]];

/** The networks that an answer asks for. A real answer asks for none. */
export const lackingIn = (answer: unknown) => (answer as Lack | undefined)?.lacking ?? [];
