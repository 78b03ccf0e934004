import type { Engine } from "../engine/engine.ts";
import type { Backup, Progress } from "./backup.ts";
import { branchesOf, covers, familyKey, groupBy } from "./families.ts";
import { type Index, type Kind, kindOf, nextId, type SavedGame } from "./format.ts";
import { bestsOf, raiseBests } from "./scores.ts";
import type { Store } from "./store.ts";

/** What a backup changes. Nothing is overwritten: a game is added, and what it covers removed. */
export interface Plan {
  add: SavedGame[];
  remove: string[];
  bests: Index["bests"];
  /** For each kind, the running game's id before and after. */
  current: [kind: Kind, before: string | null, after: string][];
}

/** The result is the branches of both sides together, so neither order nor repeats matter. */
export async function planMerge(
  backup: Backup,
  store: Store,
  engine: Engine,
  step: Progress,
): Promise<Plan> {
  const here = new Set<SavedGame>();
  const ids = new Set(store.ids());
  for (const id of ids) {
    const game = store.game(id);
    if (game) here.add(game);
    await step(here.size / ids.size);
  }

  const families = groupBy([...here, ...backup.games], familyKey);
  const index: Index = { current: {}, bests: backup.bests };
  const plan: Plan = { add: [], remove: [], bests: index.bests, current: [] };
  /** For each game of either side, the id under which its moves will be found. */
  const heirs = new Map<SavedGame, string>();
  for (const family of families.values()) {
    for (const branch of branchesOf(engine, family)) {
      const isNew = !here.has(branch);
      const id = isNew && ids.has(branch.id) ? nextId(branch.id) : branch.id;
      ids.add(id);
      if (isNew) plan.add.push({ ...branch, id });
      raiseBests(index, kindOf(branch.summary), bestsOf(branch));
      for (const game of family.filter((other) => !heirs.has(other))) {
        if (game !== branch && !covers(engine, branch, game)) continue;
        heirs.set(game, id);
        if (isNew && here.has(game)) plan.remove.push(game.id);
      }
    }
    await step(1);
  }

  const { current } = store.index();
  for (const kind of Object.keys({ ...current, ...backup.current }) as Kind[]) {
    const id = store.current(kind)?.id;
    const mine = [...here].find((game) => game.id === id);
    const theirs = backup.games.find(
      (game) => game.id === backup.current[kind] && game.record && kindOf(game.summary) === kind,
    );
    // A game begun here stays on the board, and one without a move gives way.
    const givesWay = theirs && !mine?.summary.moves;
    const running = givesWay ? theirs : mine;
    const heir = running && heirs.get(running);
    if (!heir || heir === id || !(givesWay || plan.remove.includes(id as string))) continue;
    plan.current.push([kind, current[kind] ?? null, heir]);
    if (givesWay && mine?.own) plan.remove.push(mine.id);
  }
  return plan;
}
