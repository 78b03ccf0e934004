// Backup format 1, as docs/formats.md describes it.
import { type Problem, usedUndo } from "../engine/boundary.ts";
import type { Engine } from "../engine/engine.ts";
import {
  badGameField,
  badIndexField,
  envelope,
  type Index,
  isObject,
  type Kind,
  type SavedGame,
} from "./format.ts";
import type { Store } from "./store.ts";

const maxFileSize = 20_000_000;

export interface Backup extends Index {
  games: SavedGame[];
  settings?: unknown;
}

/** `game` is the number of the game at fault, from 1. */
export type BackupRefusal = { game?: number } & (
  | { reason: "tooBig"; megabytes: number }
  | { reason: "notJson" | "foreign" | "newerFile" | "noRoom" | "interrupted" }
  | { reason: "badField"; field: string }
  | { reason: "badRecord"; problem: Problem }
);

/** Awaited between the steps of long work, with the share that is done. It may throw, to cancel. */
export type Progress = (share: number) => Promise<void>;

export function backupText(store: Store, games: SavedGame[], settings: object): string {
  const index = store.index();
  for (const kind of Object.keys(index.current) as Kind[])
    index.current[kind] = store.current(kind)?.id;
  return JSON.stringify({ ...envelope, ...index, settings, games }, null, 1);
}

/** Editors on Windows may save UTF-16. JSON starts with ASCII, so a zero byte gives that away. */
function decode(bytes: Uint8Array): string {
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0;
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8")
    .decode(bytes)
    .trim();
}

function refusalOf(json: unknown): BackupRefusal | undefined {
  if (!isObject(json) || json.format !== envelope.format) return { reason: "foreign" };
  if (typeof json.version === "number" && json.version > envelope.version)
    return { reason: "newerFile" };
  if (json.version !== envelope.version) return { reason: "badField", field: "version" };
  const field = Array.isArray(json.games) ? badIndexField(json) : "games";
  return field ? { reason: "badField", field } : undefined;
}

/** Only the known fields, and nothing on trust that the record can tell. */
async function verified(game: SavedGame, engine: Engine): Promise<SavedGame> {
  const { id, date, begun, own, revision, record, summary } = game;
  const known = { id, date, begun, own, revision, record, summary };
  if (record === null) return known;
  return engine.inspect(record, (timeline) => {
    const replayed = timeline.summary();
    replayed.won ||= summary.won && Boolean(replayed.assists & usedUndo); // a win that was undone
    return {
      ...known,
      own: own && !timeline.startCells,
      record: timeline.record(),
      summary: replayed,
    };
  });
}

/** Replays every game in the file, so that it is either wholly good or refused with the cause. */
export async function readBackup(
  file: Blob,
  engine: Engine,
  step: Progress,
): Promise<Backup | BackupRefusal> {
  if (file.size > maxFileSize) return { reason: "tooBig", megabytes: maxFileSize / 1e6 };
  let json: Backup;
  try {
    json = JSON.parse(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return { reason: "notJson" };
  }
  const refusal = refusalOf(json);
  if (refusal) return refusal;

  const games: SavedGame[] = [];
  for (const game of json.games) {
    await step(games.length / json.games.length);
    const field = badGameField(game);
    if (field) return { reason: "badField", field, game: games.length + 1 };
    try {
      games.push(await verified(game, engine));
    } catch (error) {
      return {
        reason: "badRecord",
        problem: (error as Error).cause as Problem,
        game: games.length + 1,
      };
    }
  }
  const { last, current, bests, settings } = json;
  return { last, current, bests, settings, games };
}
