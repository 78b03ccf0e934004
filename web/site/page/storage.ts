/** Things that have happened once in this browser. */
type Flag = "usedCoach" | "usedCorner" | "usedNetworks" | "toldOfSafari";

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

export const isFramed = () => window.top !== window;
