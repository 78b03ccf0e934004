// The operations on all saved games at once. The first screen does without them.
import type { Summary } from "../engine/timeline.ts";
import { type BackupRefusal, readBackup } from "../store/backup.ts";
import { dateOfDaily } from "../store/daily.ts";
import { merge } from "../store/merge.ts";
import { counts } from "../store/scores.ts";
import type { Game } from "./game.ts";
import type { Session } from "./session.ts";

export { readPosition } from "../engine/position-text.ts";
export { backupText } from "../store/backup.ts";
export { statisticsOf } from "../store/statistics.ts";

/** A game that can be opened. */
export interface Row extends Summary {
  id: string;
  date: string;
  counts: boolean;
  /** The date of a daily. */
  daily: string | undefined;
}

export type Imported = { added: number; settings: unknown } | { refusal: BackupRefusal };

export function rowsOf({ store }: Session): Row[] {
  return store
    .games()
    .filter(({ record, own, summary }) => record && (summary.moves > 0 || !own))
    .map((game) => {
      const { id, date, summary } = game;
      return { ...summary, id, date, counts: counts(game), daily: dateOfDaily(summary) };
    });
}

export async function importBackup(game: Game, file: Blob): Promise<Imported> {
  const backup = await readBackup(file, await game.run(({ engine }) => engine));
  if ("reason" in backup) return { refusal: backup };
  const added = await game.run(({ store, engine }) => merge(backup, store, engine));
  await game.run(() => {}); // catches up with the store
  return { added, settings: backup.settings };
}
