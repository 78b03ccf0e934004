// A sweep tries many cases of one behaviour. `make test` takes a seeded sample, and
// `make test-sweeps` takes them all.
import { dice } from "./dice.js";

export const isFullSweep = process.env.SWEEP === "full";

/** The details of a Playwright test that has more cases in a full sweep. */
export const sweep = { tag: "@sweep" };

export function shuffled(items, { roll }) {
  const rest = [...items];
  return items.map(() => rest.splice(roll(rest.length), 1)[0]);
}

export const sample = (cases, count, seed = 1) =>
  isFullSweep ? cases : shuffled(cases, dice(seed)).slice(0, count);
