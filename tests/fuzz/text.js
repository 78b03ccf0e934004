// Usage: text.js SECONDS. Mutates the input of the parsers in TypeScript, which libFuzzer cannot reach.
import assert from "node:assert/strict";
import { readPosition } from "../../web/engine/position-text.ts";
import { statisticsOf } from "../../web/store/statistics.ts";
import { Device } from "../node/support/device.js";
import { dice } from "../support/dice.js";
import { fixture, jsonFixture } from "../support/fixtures.js";

const { roll, pick } = dice(1);

const pieces = [
  ...'0128.,_/[]{}":- \n，２|+k\t',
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

const notations = [
  "2 4 8 16 / 0 _ . 2\n[1,024, 2, 0, null]\n.... ",
  "+--+--+--+\n|2 |  |16k|\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|4 |8 |  |\n+--+--+--+",
  "array([[0, 1, 2], [3, 1, 0], [0, 0, 5]])",
  "2\t\t4\n\t\t\n\t8\t",
  "EDC1BA9187611110",
  '{"grid":{"cells":[[null,{"value":2},null],[null,null,null],[{"value":4},null,null]]}}',
];
const isBoard = (cells) =>
  [3, 4, 5, 6, 7, 8].includes(Math.sqrt(cells.length)) &&
  cells.every((tile) => Number.isInteger(tile) && tile !== 1 && !(tile & (tile - 1)));

/** A position is either a good board or refused with a reason. */
function tryPosition() {
  const text = mutated(pick(notations));
  const result = readPosition(text);
  const cells = result.reason ? result.cells : result;
  if (cells) assert(isBoard(cells), text);
}

/** Each way to write a board, whatever its blanks, gives that board or none. */
function tryNotation() {
  const [size, density] = [3 + roll(6), 1 + roll(4)];
  const board = Array.from({ length: size }, () =>
    Array.from({ length: size }, () => (roll(4) < density ? 2 ** (1 + roll(17)) : 0)),
  );
  const [left, between, right, blanks] = pick([
    ["", " ", "", []],
    ["[", ", ", "],", []],
    ["|", "|", "|", ["", " "]],
    ["│ ", " │ ", " │", ["", " "]],
    ["", "\t", "", [""]],
    ["", ",", "", [""]],
  ]);
  const empty = pick([...blanks, "0", ".", "_", "__", "-", "----", "null"]);
  const lines = board.map((row) => left + row.map((tile) => tile || empty).join(between) + right);
  const text = lines.join(pick(["\n", "\r\n", "\n\n", "\n+----+----+\n"]));
  const cells = readPosition(text);
  if (!cells.reason) assert.deepEqual(cells, board.flat(), text);
}

/** A good index is written again if a saved game beats one of its best scores. */
function assertOnlyBestsRose(before, after) {
  const [{ bests, ...rest }, { bests: raised, ...kept }] = [JSON.parse(before), JSON.parse(after)];
  assert.deepEqual(kept, rest, before);
  for (const [kind, scores] of Object.entries(bests)) {
    assert(raised[kind].best >= scores.best, before);
    assert(raised[kind].bestUnassisted >= scores.bestUnassisted, before);
  }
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
  const isIntact = Object.values(device.items).includes(text);
  if (!isIntact && key === "game-2048") assertOnlyBestsRose(text, device.items[key]);
  else assert(isIntact, text);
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

const groups = { position: [tryPosition, tryNotation], "save and backup": [trySave, tryBackup] };
for (const [name, attempts] of Object.entries(groups)) {
  let runs = 0;
  for (const end = Date.now() + 1000 * Number(process.argv[2]); Date.now() < end; runs++) {
    for (const attempt of attempts) await attempt();
  }
  console.log(`Done ${runs} runs of the ${name} parsers.`);
}
