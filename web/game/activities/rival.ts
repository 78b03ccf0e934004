// A friend's game from its start, with their result to beat.
import { newestFirst, type Rival, type SavedGame } from "../../store/format.ts";
import { type Entrance, enter } from "../entering.ts";
import { type Activity, fresh, type Opened, type Session } from "../session.ts";
import { exerciseOf } from "./exercise.ts";
import { stage, stageSeedPrefix } from "./stage.ts";

export const rival: Activity<Rival> = {
  name: "rival",
  label: ({ score }) => ({
    title: "rival",
    values: { score },
    note: "toBeat",
  }),
  isSaved: true,
  counts: true,
  async newGame(session) {
    const { saved, timeline } = fresh(await session.engine.replay(session.timeline.excerpt(0)));
    const again = { saved: { ...saved, rival: session.saved.rival }, timeline };
    await openAgainstRival(session, again, { stays: true });
  },
};

export const isOfStage = ({ seed, startCells }: Session["timeline"]) =>
  startCells !== undefined && seed.startsWith(stageSeedPrefix);

export async function openAgainstRival(session: Session, opened: Opened, entrance?: Entrance) {
  const { saved, timeline } = opened;
  if (!isOfStage(timeline)) return enter(session, opened, rival, saved.rival as Rival, entrance);
  enter(session, opened, stage, await exerciseOf(session, timeline.excerpt(0)), entrance);
}

/** Plays the tiles of the shared game on the board. A try at them that is under way goes on. */
export async function takeOnRival(session: Session): Promise<void> {
  const { engine, store, timeline: theirs } = session;
  const { score, topTile, moves, won, assists } = theirs.summary();
  const start = theirs.excerpt(0);
  const isUnderWay = ({ record, summary }: SavedGame) =>
    !summary.over && engine.relate(record ?? "", start) !== "unrelated";
  const tries = (await store.withSeed(theirs.seed))
    .filter(({ rival: met }) => met)
    .sort(newestFirst);
  const begun = await session.read(tries.slice(0, 1).find(isUnderWay));
  const { saved, timeline } = begun ?? fresh(await engine.replay(start));
  const result = { score, topTile, moves, won, assists };
  await openAgainstRival(session, { saved: { ...saved, rival: result }, timeline });
}
