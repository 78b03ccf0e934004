// Backup format 1, as docs/formats.md describes it.
import type { Engine, Problem } from "../element/engine.ts";
import { summaryOf } from "../element/session.ts";
import type { Messages } from "../messages/index.ts";
import {
  badGameField,
  badIndexField,
  envelope,
  type Index,
  isObject,
  type SavedGame,
} from "./format.ts";
import type { Store } from "./store.ts";

const maxFileSize = 20_000_000;

export interface Backup extends Index {
  games: SavedGame[];
  settings?: unknown;
}

export function backupText(store: Store, settings: object): string {
  return JSON.stringify({ ...envelope, ...store.index(), settings, games: store.games() }, null, 1);
}

/** Editors on Windows may save UTF-16. JSON starts with ASCII, so a zero byte gives that away. */
function decode(bytes: Uint8Array): string {
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0;
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8")
    .decode(bytes)
    .trim();
}

async function readJson(file: Blob, messages: Messages): Promise<Record<string, unknown>> {
  if (file.size > maxFileSize) throw new Error(messages.badFile.tooBig);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error(messages.badFile.notJson);
  }
  if (!isObject(json) || json.format !== envelope.format) throw new Error(messages.badFile.foreign);
  if (Number(json.version) > envelope.version) throw new Error(messages.badFile.newer);
  if (json.version !== envelope.version) throw new Error(messages.badField("version"));
  return json;
}

/** Replays every game in the file, so that it is either wholly good or refused with the cause. */
export async function readBackup(file: Blob, engine: Engine, messages: Messages): Promise<Backup> {
  const json = await readJson(file, messages);
  const indexField = Array.isArray(json.games) ? badIndexField(json) : "games";
  if (indexField) throw new Error(messages.badField(indexField));

  const backup = json as unknown as Backup;
  const games: SavedGame[] = [];
  for (const game of backup.games) {
    const refusal = (reason: string) => new Error(messages.inGame(games.length + 1, reason));
    const field = badGameField(game);
    if (field) throw refusal(messages.badField(field));
    let { id, date, own, revision, record, summary } = game;
    if (record !== null) {
      await engine.draftRecord(record).catch(({ cause }: Error) => {
        throw refusal(messages.badRecord(cause as Problem));
      });
      const status = engine.status(true);
      record = engine.record(true);
      summary = summaryOf(status);
      own &&= !status.setUp;
    }
    games.push({ id, date, own, revision, record, summary });
  }
  return { ...backup, games };
}
