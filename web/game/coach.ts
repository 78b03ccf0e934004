import { lazy } from "../engine/lazy.ts";

/** The coach in a worker, for a game in a browser. */
export const loadCoach = lazy(async () => (await import("../coach/client.ts")).coach);
