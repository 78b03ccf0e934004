import type { ChangeCause } from "../engine/types.ts";

export type Theme = "auto" | "light" | "dark" | "contrast";

/**
 * `engine`: the game cannot start. `record`: `initial-record` was refused. `save`: a save could
 * not be read and was set aside. `storage`: progress is not being kept.
 */
export type ErrorCause = "engine" | "record" | "save" | "storage";

export interface GameEventMap {
  "game-change": CustomEvent<{ cause: ChangeCause }>;
  "game-win": CustomEvent<null>;
  "game-over": CustomEvent<null>;
  "game-error": CustomEvent<{ cause: ErrorCause; message: string }>;
}
