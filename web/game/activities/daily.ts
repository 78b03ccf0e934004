// The stage of a date, which is the same for everyone. Only the first attempt at it counts.
import { usedHint } from "../../engine/boundary.ts";
import { firstAttemptsIn } from "../../store/dailies.ts";
import { dayAfter, isDay, numberOfDay, today } from "../../store/days.ts";
import { familyOf, type Rival } from "../../store/format.ts";
import { copyOf, type Entrance, enter } from "../entering.ts";
import type { Activity, Session } from "../session.ts";
import { beginExercise, type Exercise, exerciseOf } from "./exercise.ts";
import { replay } from "./replay.ts";
import { stage } from "./stage.ts";

export interface Challenge extends Exercise {
  date: string;
  par: number;
  /** It is not the first attempt. */
  isPractice?: boolean;
}

async function firstAttempt({ store }: Session, { seed, date }: Challenge) {
  return firstAttemptsIn(await store.withSeed(seed)).find((it) => it.date === date)?.game;
}

export const daily: Activity<Challenge> = {
  // The daily of earlier releases had that word for its name, and a reload may still ask for it.
  name: "challenge",
  label: ({ date, par, isPractice }) => ({
    title: "daily",
    date,
    values: { par },
    back: "toDaily",
    note: isPractice ? "practice" : "parIs",
  }),
  isSaved: true,
  stops: stage.stops,
  undo: stage.undo,

  move(session, { data: { date, par } }, direction) {
    // For a friend in the east it may be tomorrow already.
    const late = date !== today() && date !== dayAfter(today());
    const begun = new Date().toISOString();
    if (!session.isKept)
      session.prepare({ stage: true, daily: date, par, begun, late: late || undefined });
    return session.play(direction);
  },

  /** Another tab or an import may have brought an earlier attempt. */
  async catchUp(session, { data }) {
    const first = !data.isPractice && (await firstAttempt(session, data));
    if (!first || familyOf(first.id) === familyOf(session.saved.id)) return;
    const begun = session.isKept ? undefined : await session.read(first);
    enter(session, begun ?? session, daily, { ...data, isPractice: !begun }, { stays: true });
  },
};

/** The record of the way that the coach's hints took. */
async function wayOf(date: string): Promise<string> {
  const { dailies } = await import("../tables/tables.ts");
  return dailies[numberOfDay(date) % dailies.length] as string;
}

export async function challengeOf(session: Session, date: string): Promise<Challenge> {
  const way = await wayOf(date);
  const par = await session.engine.inspect(way, ({ moveCount }) => moveCount);
  return { ...(await exerciseOf(session, way)), date, par };
}

/** Opens the first attempt, wherever that stands. One day takes the place of another, unless the address has asked for that. */
export async function playDaily(session: Session, date = today(), asked?: Entrance): Promise<void> {
  const challenge = await challengeOf(session, date);
  const attempt = await firstAttempt(session, challenge);
  const begun = await session.read(attempt);
  const side = session.sideOf(daily);
  const entrance = { stays: !asked && side !== undefined && !side.addressed, ...asked };
  if (begun) enter(session, begun, daily, challenge, entrance);
  // If only its result is left, this is practice.
  else beginExercise(session, daily, { ...challenge, isPractice: attempt !== undefined }, entrance);
}

export function practiseDaily(session: Session): void {
  const [side, { rival }] = [session.sideOf(daily), session.saved];
  if (!side) return;
  beginExercise(session, daily, { ...side.data, isPractice: true });
  session.amend({ rival });
}

export async function watchWay(session: Session, date: string): Promise<void> {
  enter(session, await copyOf(session, 0, await wayOf(date)), replay, "coachsWay");
}

/** What follows the # in a link to a daily. It says how an attempt went, and gives no move away. */
export function fragmentOf(date: string, result?: Rival): string {
  const beat = result ? `&beat=${result.won ? result.moves : 0}` : "";
  return `daily=${date}${beat}${result?.assists ? "&helped=1" : ""}`;
}

/** The daily that a link asks for, if it asks for one. */
export function dailyIn(link: string): { date: string; rival?: Rival } | undefined {
  const found = /#daily(?:=|%3D)([\d-]*)(?:&beat=(\d{1,7}))?(&helped)?/i.exec(link);
  const [, date = "", beat, helped] = found ?? [];
  if (!isDay(date)) return undefined;
  const [moves, assists] = [Number(beat), helped ? usedHint : 0];
  return { date, ...(beat && { rival: { score: 0, topTile: 0, moves, won: moves > 0, assists } }) };
}
