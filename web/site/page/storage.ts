/** Things that have happened once in this browser. */
const flags = [
  "usedCoach",
  "usedCorner",
  "usedNetworks",
  "toldOfSafari",
  "offeredShortSwipes",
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
export const reviewsKey = "game-2048:reviews";

/** The flags, the clocks, and what the last reviews have said. */
export function forgetTraces(): void {
  for (const key of [clocksKey, reviewsKey, ...flags.map((flag) => `game-2048:${flag}`)])
    ifAllowed(() => localStorage.removeItem(key));
}

export const isFramed = () => window.top !== window;
