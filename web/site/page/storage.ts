/** Things that have happened once in this browser. */
const flags = ["usedCoach", "usedCorner", "usedNetworks", "toldOfSafari"] as const;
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

export function forgetFlags(): void {
  for (const flag of flags) ifAllowed(() => localStorage.removeItem(`game-2048:${flag}`));
}

export const isFramed = () => window.top !== window;
