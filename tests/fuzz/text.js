// Usage: text.js SECONDS. Mutates the input of the parsers in TypeScript, which libFuzzer cannot reach.
import assert from "node:assert/strict";
import { readPosition } from "../../web/engine/position-text.ts";
import { statisticsOf } from "../../web/store/statistics.ts";
import { Device } from "../node/support/device.js";
import { dice } from "../support/dice.js";
import { fixture, jsonFixture } from "../support/fixtures.js";

const { roll, pick } = dice(1);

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

/** A position is either a good board or refused with a reason. */
function tryPosition() {
  const text = mutated("2 4 8 16 / 0 _ . 2\n[1024, 2, 0, 0]\n.... ");
  const cells = readPosition(text);
  if (cells.reason) return;
  assert(
    [9, 16, 25].includes(cells.length) && cells.every((tile) => tile !== 1 && !(tile & (tile - 1))),
    text,
  );
}

/** Whatever is in the storage, reading it throws nothing and erases nothing. */
const save = jsonFixture("format-1/save.json");
async function trySave() {
  const key = pick(Object.keys(save));
  const text = mutated(save[key]);
  const device = new Device({ ...save, [key]: text });
  const { game } = await device.embed({
    storageKey: "game-2048",
    initialRecord: fixture("format-1/link.txt"),
  });
  game.session.store.current(game.session.store.index().last);
  assert(
    statisticsOf(game.session.store).every(({ games, wins }) => wins <= games),
    text,
  );
  assert(Object.values(device.items).includes(text), text);
  game.session.timeline.free();
}

/** A backup is either refused with a reason, or merges whole, and only once. */
const backup = fixture("format-1/backup.json");
async function tryBackup() {
  const text = mutated(backup);
  const tab = await new Device().open();
  const { refusal } = await tab.import(text);
  if (refusal) assert(refusal.reason !== "badRecord" || refusal.problem, text);
  else {
    const ids = tab.device.games.map(({ id }) => id);
    for (const { id } of JSON.parse(text).games) assert(ids.includes(id), text);
    assert.equal((await tab.import(text)).added, 0, text);
  }
  tab.game.session.timeline.free();
}

let runs = 0;
for (const end = Date.now() + 1000 * Number(process.argv[2]); Date.now() < end; runs++) {
  tryPosition();
  await trySave();
  await tryBackup();
}
console.log(`Done ${runs} runs of the position, save and backup parsers.`);
