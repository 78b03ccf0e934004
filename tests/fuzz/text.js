// Usage: text.js SECONDS. Mutates the input of the parsers in TypeScript, which libFuzzer cannot reach.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { en } from "../../web/messages/en.ts";
import { parsePosition } from "../../web/site/position-text.ts";
import { readBackup } from "../../web/store/backup.ts";
import { merge } from "../../web/store/merge.ts";
import { statisticsOf } from "../../web/store/statistics.ts";
import { Store } from "../../web/store/store.ts";

import { createEngine } from "../bench/wasm-player.js";

let seed = 1;
function roll(sides) {
  seed = (seed * 48271) % 2147483647;
  return seed % sides;
}

const pieces = [
  ...'0128.,_/[]{}":- \n，２',
  "null",
  "true",
  "1e999",
  '"__proto__"',
  "[]",
  "{}",
  "",
];
function mutated(text) {
  const at = roll(text.length + 1);
  const result =
    text.slice(0, at) + pieces[roll(pieces.length)] + text.slice(at + roll(roll(12) + 1));
  return roll(2) ? result : mutated(result);
}

/** A position is either a good board or refused in the player's words. */
function tryPosition() {
  const text = mutated("2 4 8 16 / 0 _ . 2\n[1024, 2, 0, 0]\n.... ");
  let cells;
  try {
    cells = parsePosition(text, en);
  } catch (error) {
    return assert.equal(error.constructor, Error, text);
  }
  assert(
    [9, 16, 25].includes(cells.length) && cells.every((tile) => tile !== 1 && !(tile & (tile - 1))),
    text,
  );
}

/** Whatever is in the storage, reading it throws nothing and erases nothing. */
const save = JSON.parse(readFileSync("tests/fixtures/format-1/save.json", "utf8"));
function trySave() {
  const key = Object.keys(save)[roll(Object.keys(save).length)];
  const text = mutated(save[key]);
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, value) => Object.assign(storage, { [name]: value }),
    removeItem: (name) => delete storage[name],
  });
  globalThis.localStorage = Object.assign(storage, save, { [key]: text });
  const store = new Store("game-2048", () => {});
  store.current(store.index().last);
  assert(
    statisticsOf(store).every(({ games, wins }) => wins <= games),
    text,
  );
  assert(Object.values(storage).includes(text), text);
}

/** A backup is either refused in the player's words, or merges whole, and only once. */
const backup = readFileSync("tests/fixtures/format-1/backup.json", "utf8");
const engine = await createEngine();
async function tryBackup() {
  const text = mutated(backup);
  let read;
  try {
    read = await readBackup(new Blob([text]), engine, en);
  } catch (error) {
    return assert.equal(error.constructor, Error, text);
  }
  const store = new Store(undefined, () => assert.fail(text));
  merge(read, store, engine);
  for (const { id } of read.games) assert(store.game(id), text);
  assert.equal(merge(read, store, engine), 0, text);
}

let runs = 0;
for (const end = Date.now() + 1000 * Number(process.argv[2]); Date.now() < end; runs++) {
  tryPosition();
  trySave();
  await tryBackup();
}
console.log(`Done ${runs} runs of the position, save and backup parsers.`);
