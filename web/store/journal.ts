// Carries out a merge, wholly or not at all. Its games are first staged under keys that nothing
// reads. One write to the journal then decides: before it all is swept away, and after it the rest
// is done, if need be by the next page that opens.
import { randomName } from "../engine/engine.ts";
import type { Progress } from "./backup.ts";
import { type Kind, textOf } from "./format.ts";
import type { Plan } from "./merge.ts";
import { raiseBests } from "./scores.ts";
import type { Store } from "./store.ts";

interface Journal {
  batch: string;
  decided?: Omit<Plan, "add">;
}

/** For the index to grow in. */
const spareCharacters = 1500;

const keyOf = (store: Store) => `${store.name}:import`;

function journalOf(store: Store): Journal | undefined {
  try {
    return JSON.parse(store.shelf.get(keyOf(store)) ?? "");
  } catch {
    return undefined;
  }
}

const keysUnder = ({ shelf }: Store, prefix: string) =>
  shelf.keys().filter((key) => key.startsWith(prefix));

/** Finishes an import that is decided, and sweeps away one that is not. */
export async function settle(store: Store, step: Progress = async () => {}): Promise<void> {
  const { shelf } = store;
  const { batch, decided } = journalOf(store) ?? {};
  if (decided) {
    const prefix = `${keyOf(store)}:${batch}:`;
    shelf.remove(prefix);
    const staged = keysUnder(store, prefix);
    let isWhole = true;
    for (const [done, key] of staged.entries()) {
      const [text, place] = [shelf.get(key), store.keyOf(key.slice(prefix.length))];
      if (text === null || shelf.store(place, text)) shelf.remove(key);
      else {
        shelf.hold(place, text);
        isWhole = false;
      }
      await step(done / staged.length);
    }
    store.updateIndex((index) => {
      for (const [kind, bests] of Object.entries(decided.bests))
        if (bests) raiseBests(index, kind as Kind, bests);
      for (const [kind, before, after] of decided.current) {
        if ((index.current[kind] ?? null) === before) index.current[kind] = after;
      }
    });
    if (!isWhole || store.failing) return; // the next page tries again
    for (const id of decided.remove) store.remove(id);
  }
  for (const key of keysUnder(store, `${keyOf(store)}:`)) shelf.remove(key);
  shelf.remove(keyOf(store));
}

/** Resolves to why it did not happen, if so. `step` may throw, to cancel. */
export async function decide(store: Store, { add, ...decided }: Plan, step: Progress) {
  const { shelf } = store;
  await settle(store);
  if (journalOf(store)?.decided) return "noRoom";
  const batch = randomName(2);
  const prefix = `${keyOf(store)}:${batch}:`;
  const isMine = () => journalOf(store)?.batch === batch;
  let largest = 0;
  try {
    if (!shelf.store(keyOf(store), JSON.stringify({ batch }))) return "noRoom";
    for (const [done, game] of add.entries()) {
      const text = textOf(game);
      largest = Math.max(largest, text.length + prefix.length + game.id.length);
      if (!shelf.store(prefix + game.id, text)) return "noRoom";
      await step(done / add.length);
    }
    // A game is in two places for a moment while it moves to its own key.
    if (!shelf.store(prefix, " ".repeat(largest + spareCharacters))) return "noRoom";
    if (!isMine()) return "interrupted";
    return shelf.store(keyOf(store), JSON.stringify({ batch, decided })) ? undefined : "noRoom";
  } finally {
    if (!isMine()) for (const key of keysUnder(store, prefix)) shelf.remove(key);
    else if (!journalOf(store)?.decided) await settle(store);
  }
}
