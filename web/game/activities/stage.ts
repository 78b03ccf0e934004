// The stretch before a big tile, where games are lost. It is saved, and never counts.
import { randomName } from "../../engine/engine.ts";
import type { Timeline } from "../../engine/timeline.ts";
import { lookUpForPlay } from "../../store/filing.ts";
import { defaultKind, kindOf, newestFirst, type SavedGame } from "../../store/format.ts";
import { counts } from "../../store/results.ts";
import { shelves } from "../../store/shelves.ts";
import { stageGoals } from "../../store/stages.ts";
import type { Entrance } from "../entering.ts";
import type { Activity, Session } from "../session.ts";
import { beginExercise, type Exercise, loadTables, stops } from "./exercise.ts";

export const stageSeedPrefix = "stage.";

const gamesLookedAt = 3;
/** A shorter game says little about its player's corner. */
const leastMoves = 50;

export const stage: Activity<Exercise> = {
  name: "stage",
  label: ({ goal }) => ({
    title: "stageTitle",
    values: { from: goal / 2 },
    note: "stage",
  }),
  isSaved: true,
  stops,
  move(session, _side, direction) {
    session.prepare({ stage: true });
    return session.play(direction);
  },
  /** Its end is final, and there is always another try. */
  undo: (session) => !session.timeline.over && session.takeBack(),
  newGame: (session) => playStage(session, session.timeline.goal),
};

/** The player's latest games, the oldest first. The caller frees them. */
async function latestGames(session: Session): Promise<Timeline[]> {
  const isTelling = (game: SavedGame) =>
    counts(game) && kindOf(game.summary) === defaultKind && game.summary.moves >= leastMoves;
  const latest = [shelves.mine, shelves.finished].map((it) => ({
    shelf: it(defaultKind),
    count: gamesLookedAt + 1,
  }));
  const games = (await lookUpForPlay(session.store, latest)).filter(isTelling);
  const timelines = [];
  for (const game of games.sort(newestFirst).slice(0, gamesLookedAt)) {
    const opened = await session.read(game);
    if (opened) timelines.unshift(opened.timeline);
  }
  return timelines;
}

/** One of the table's boards, in the player's own corner and with new tiles of its own. */
export async function playStage(session: Session, wanted: number, entrance?: Entrance) {
  // A link can bring a stage with any goal.
  const goal = stageGoals.find((it) => it === wanted) ?? stageGoals[0];
  const records = (await session.download(loadTables, "stage")).stages[goal];
  const record = records[Math.floor(Math.random() * records.length)] ?? "";
  const games = await latestGames(session);
  const cells = await session.engine.inspect(record, (it) => it.startInHomeOf(games));
  for (const game of games) game.free();
  beginExercise(session, stage, { cells, goal, seed: stageSeedPrefix + randomName() }, entrance);
}
