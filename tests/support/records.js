import dailies from "../../web/game/tables/dailies.json" with { type: "json" };
import { numberOfDay } from "../../web/store/days.ts";
import { createEngine } from "./wasm.js";

const engine = await createEngine();

export const movesOf = (record) =>
  engine.inspect(record, (it) => Array.from({ length: it.moveCount }, (_, at) => it.moveAt(at)));

/** The moves that reach a day's par. */
export const coachsWay = (date) => movesOf(dailies[numberOfDay(date) % dailies.length]);
