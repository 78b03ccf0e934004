/** Things that have happened once in this browser. */
const flags = [
  "usedCoach",
  "usedCorner",
  "usedNetworks",
  "toldOfSafari",
  "offeredShortSwipes",
  "offeredOriginal",
] as const;
type Flag = (typeof flags)[number];

/** A sandboxed page may use neither its history nor its storage, and plays on without them. */
export function ifAllowed<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export const isSet = (flag: Flag) =>
  Boolean(ifAllowed(() => localStorage.getItem(`game-2048:${flag}`)));
export const set = (flag: Flag) =>
  ifAllowed(() => localStorage.setItem(`game-2048:${flag}`, "true"));

export const clocksKey = "game-2048:clocks";

/** The flags and the clocks, and what version 1.1 noted of its reviews. */
export function forgetTraces(): void {
  for (const key of ["clocks", "reviews", ...flags])
    ifAllowed(() => localStorage.removeItem(`game-2048:${key}`));
}

export const isFramed = () => window.top !== window;
