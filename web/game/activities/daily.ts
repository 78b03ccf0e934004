// The stage of a date, which is the same for everyone. Only the first attempt at it counts.
import { newTiles, usedHint } from "../../engine/boundary.ts";
import { refusal } from "../../engine/errors.ts";
import { firstAttemptsIn } from "../../store/dailies.ts";
import { latestDay, numberOfDay, today, zoneNow } from "../../store/days.ts";
import { familyOf, type Memo, type Rival, type SavedGame } from "../../store/format.ts";
import { type DailyLink, signatureOf } from "../daily-link.ts";
import { copyOf, type Entrance, enter } from "../entering.ts";
import type { Activity, Session } from "../session.ts";
import { beginExercise, type Exercise, exerciseOf, loadTables } from "./exercise.ts";
import { replay } from "./replay.ts";
import { stage } from "./stage.ts";

export interface Challenge extends Exercise {
  date: string;
  par: number;
  /** It is not the first attempt. */
  isPractice?: boolean;
}

const firstAttemptIn = (games: SavedGame[], date: string) =>
  firstAttemptsIn(games).find((it) => it.date === date)?.game;

/** A daily is saved from its first move on. A hint or a friend's result before that waits in a memo. */
const memoKey = (date: string, topic: "hinted" | "rival" | "" = "") => `daily ${date} ${topic}`;

const readDay = ({ store }: Session, { seed, date }: Challenge) =>
  Promise.all([store.withSeed(seed), store.memos(memoKey(date))]);

function takeInMemos(session: Session, memos: Memo[]): void {
  const { date = "", isPractice } = session.sideOf(daily)?.data ?? {};
  const byKey = new Map(memos);
  const rival = byKey.get(memoKey(date, "rival")) as Rival | undefined;
  if (rival && !session.saved.rival) session.amend({ rival });
  if (byKey.has(memoKey(date, "hinted")) && !isPractice && !session.timeline.over)
    session.mark(usedHint);
}

export const daily: Activity<Challenge> = {
  name: "daily",
  label: ({ date, par, isPractice }) => ({
    title: "daily",
    date,
    values: { par },
    note: isPractice ? "practice" : "parIs",
  }),
  isSaved: true,
  stops: stage.stops,
  undo: stage.undo,

  move(session, { data: { date, par, isPractice } }, direction) {
    if (!session.isKept) {
      session.prepare({
        stage: true,
        daily: date,
        par,
        begun: new Date().toISOString(),
        zone: zoneNow(),
        late: date < today() || undefined,
        practice: isPractice || undefined,
      });
    }
    return session.play(direction);
  },

  hinted({ store, isKept }, { data: { date, isPractice } }) {
    if (!isKept && !isPractice) store.keepMemos([[memoKey(date, "hinted"), true]]);
  },

  /** Another tab or an import may have brought an earlier attempt. */
  async catchUp(session, { data }) {
    if (data.isPractice) return;
    const [games, memos] = await readDay(session, data);
    const first = firstAttemptIn(games, data.date);
    if (first && familyOf(first.id) !== familyOf(session.saved.id)) {
      const begun = session.isKept ? undefined : await session.read(first);
      enter(session, begun ?? session, daily, { ...data, isPractice: !begun }, { stays: true });
    }
    takeInMemos(session, memos);
  },
};

/** The record of the way that the coach's hints took. */
async function wayOf(session: Session, date: string): Promise<string> {
  const { dailies } = await session.download(loadTables, "dailyButton");
  return dailies[numberOfDay(date) % dailies.length] as string;
}

export async function challengeOf(session: Session, date: string): Promise<Challenge> {
  const way = await wayOf(session, date);
  const par = await session.engine.inspect(way, ({ moveCount }) => moveCount);
  return { ...(await exerciseOf(session, way)), date, par };
}

/** Opens the first attempt, wherever that stands. One day takes the place of another, unless the address has asked for that. */
export async function playDaily(session: Session, date = today(), asked?: Entrance): Promise<void> {
  if (date > latestDay()) throw refusal("notBegun", new RangeError("That day has not begun."));
  const challenge = await challengeOf(session, date);
  const [games, memos] = await readDay(session, challenge);
  const attempt = firstAttemptIn(games, date);
  const begun = await session.read(attempt);
  const side = session.sideOf(daily);
  const entrance = { stays: !asked && side !== undefined && !side.addressed, ...asked };
  if (begun) enter(session, begun, daily, challenge, entrance);
  // If only its result is left, this is practice.
  else beginExercise(session, daily, { ...challenge, isPractice: attempt !== undefined }, entrance);
  takeInMemos(session, memos);
}

/** A link that is cut inside its number would claim fewer moves than the new tiles allow. */
function isPossible({ won, moves }: Rival, { cells, goal }: Challenge): boolean {
  const most = moves * Math.max(...newTiles[0]);
  return !won || cells.reduce((sum, tile) => sum + tile, most) >= goal;
}

export async function openDailyLink(session: Session, { date, rival, by }: DailyLink) {
  await playDaily(session, date, { addressed: true });
  const challenge = session.sideOf(daily)?.data as Challenge;
  if (!rival || !isPossible(rival, challenge)) return;
  const tries = await session.store.withSeed(challenge.seed);
  if (tries.some((it) => signatureOf(it) === by)) return;
  if (!session.isKept) session.store.keepMemos([[memoKey(date, "rival"), rival]]);
  session.amend({ rival });
}

export function practiseDaily(session: Session): void {
  const [side, { rival }] = [session.sideOf(daily), session.saved];
  if (!side) return;
  beginExercise(session, daily, { ...side.data, isPractice: true });
  session.amend({ rival });
}

export async function watchWay(session: Session, date: string): Promise<void> {
  enter(session, await copyOf(session, 0, await wayOf(session, date)), replay, "coachsWay");
}
