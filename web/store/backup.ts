// Backup format 1, as docs/formats.md describes it.
import { directions, type Problem, usedUndo } from "../engine/boundary.ts";
import type { Engine } from "../engine/engine.ts";
import { isRefusal } from "../engine/errors.ts";
import { textOf } from "../engine/text.ts";
import { slices } from "../engine/waiting.ts";
import { badGameField, badIndexField, isMistake, isObject } from "./fields.ts";
import { envelope, type Save, type SavedGame } from "./format.ts";
import { type Mistake, mostMistakes } from "./mistakes.ts";

const maxFileSize = 100_000_000;

/** What the page keeps outside the database. It checks the first two itself. */
export interface Belongings {
  settings?: unknown;
  course?: unknown;
  mistakes?: Mistake[];
}

export type Backup = Save & Belongings;

/** `game` is the number of the game at fault, from 1. */
export type BackupRefusal = { game?: number } & (
  | { reason: "tooBig"; megabytes: number }
  | { reason: "notText" | "notJson" | "foreign" | "newerFile" | "noRoom" }
  | { reason: "badField"; field: string }
  | { reason: "badRecord"; problem: Problem }
);

/** Hears the share of long work that is done. It may throw, to cancel. */
export type OnProgress = (share: number) => void | Promise<void>;

/** A game to a line. */
export async function backupText({ games, ...rest }: Backup): Promise<string> {
  const pause = slices();
  const lines = [];
  for (const game of games) {
    lines.push(JSON.stringify(game));
    await pause();
  }
  return `${JSON.stringify({ ...envelope, ...rest }).slice(0, -1)},"games":[\n${lines.join(",\n")}\n]}\n`;
}

const optionalFields = [
  "stage",
  "daily",
  "par",
  "begun",
  "late",
  "ordinary",
  "rival",
  "cheered",
  "madeOn",
  "passedBest",
  "slips",
  "coaching",
] as const;

/** Games are ordered by their dates as text, so those get one spelling. */
export function knownFieldsOf(game: SavedGame): SavedGame {
  const { id, date, own, revision, record, deleted, summary } = game;
  const known: SavedGame = {
    id,
    date: new Date(date).toISOString(),
    own,
    revision,
    record,
    summary,
  };
  for (const name of optionalFields) {
    if (game[name]) Object.assign(known, { [name]: game[name] });
  }
  if (deleted && !record) known.deleted = true;
  return known;
}

/**
 * Whether the text opens lists and objects, or lists values, more densely than any backup does.
 * Parsing that would take many times its size in memory. Even the shortest game has more characters
 * than its two objects and fourteen values are charged here.
 */
async function isTooDense(text: string): Promise<boolean> {
  const [forOpening, forValue, allowance] = [24, 8, 100_000];
  const pause = slices();
  let charged = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    if (at % 65_536 === 0) await pause();
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") charged += forOpening;
    else if (character === ",") charged += forValue;
    if (charged > at + allowance) return true;
  }
  return false;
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
  const known = knownFieldsOf(game);
  const { own, record, summary } = known;
  if (record === null) return known;
  return engine.inspect(record, (timeline) => {
    timeline.setStops({ stopAtGoal: known.stage });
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

/** Whether its moves are those that the board allows. */
function canBeAsked(mistake: unknown, engine: Engine): boolean {
  if (!isMistake(mistake) || !mistake.cells.some(Boolean)) return false;
  const { rules, cells, ways, played, best } = mistake;
  const timeline = engine.start({ rules, size: Math.sqrt(cells.length), cells });
  const moving = directions.filter((way) => timeline.preview(way));
  timeline.free();
  return played !== best && [played, best, ...ways].every((way) => moving.includes(way));
}

/** Replays every game in the file, so that it is either wholly good or refused with the cause. */
export async function readBackup(
  file: Blob,
  engine: Engine,
  step: OnProgress,
): Promise<Backup | BackupRefusal> {
  if (file.size > maxFileSize) return { reason: "tooBig", megabytes: maxFileSize / 1e6 };
  let json: Backup;
  try {
    const text = (await textOf(file))?.join("").trim();
    if (text === undefined) return { reason: "notText" };
    if (await isTooDense(text)) return { reason: "foreign" };
    json = JSON.parse(text);
  } catch {
    return { reason: "notJson" };
  }
  const refusal = refusalOf(json);
  if (refusal) return refusal;

  const { last, current, bests, settings, course, mistakes = [] } = json;
  if (
    !Array.isArray(mistakes) ||
    mistakes.length > mostMistakes ||
    !mistakes.every((it) => canBeAsked(it, engine))
  )
    return { reason: "badField", field: "mistakes" };

  const games: SavedGame[] = [];
  for (const game of json.games) {
    await step(games.length / json.games.length);
    const field = badGameField(game);
    if (field) return { reason: "badField", field, game: games.length + 1 };
    try {
      games.push(await verified(game, engine));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return {
        reason: "badRecord",
        problem: error.refusal as Problem,
        game: games.length + 1,
      };
    }
  }
  return { last, current, bests, settings, course, mistakes, games };
}
