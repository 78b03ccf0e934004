// Usage: text.js SECONDS. Mutates the input of the parsers in TypeScript, which libFuzzer cannot reach.
import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { isForeign } from "../../web/engine/arguments.ts";
import { maxLength, readPosition } from "../../web/engine/position-text.ts";
import { Device } from "../node/support/device.js";
import { dice } from "../support/dice.js";
import { fixture, jsonFixture } from "../support/fixtures.js";
import { slowUnits } from "../support/slow-texts.js";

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
  "Score: 40\n/--|--|--\\\n|2 |  |4 |\n|--|--|--|\n|  |64|  |\n|--|--|--|\n|8 |  |  |\n\\--|--|--/\nq to quit",
  "2 4 8 16 / 0 _ . 2\n[1,024, 2, 0, null]\n.... ",
  "+--+--+--+\n|2 |  |16k|\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|4 |8 |  |\n+--+--+--+",
  "array([[0, 1, 2], [3, 1, 0], [0, 0, 5]])",
  "2\t\t4\n\t\t\n\t8\t",
  "EDC1BA9187611110",
  "3 3\n2 0 0\n0 4 0\n0 0 8\n120",
  "== 2048 ==\n2 0 0\n0 4 0\n0 0 8\nScore: 16   Last: UP",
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

/** A script can be stopped even inside a pattern, so work that never ends is found too. */
function endsWithin(timeout, work) {
  try {
    runInNewContext("work()", { work }, { timeout });
    return true;
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return false;
  }
}

/** A board with one stretch repeated up to the limit is read as quickly as any. */
function tryLongPosition() {
  const text = mutated(pick(notations));
  const at = roll(text.length);
  const [before, after] = roll(2) ? [text.slice(0, at), text.slice(at)] : ["", pick(pieces)];
  const stretch = roll(2) ? text.slice(at, at + 1 + roll(12)) : pick(slowUnits);
  const unit = (roll(2) ? stretch : mutated(stretch)) || " ";
  const long = before.padEnd(maxLength - after.length, unit) + after;
  const isQuick = () => endsWithin(50, () => [isForeign(long), readPosition(long)]);
  // The machine may be busy, so it gets three tries.
  assert(isQuick() || isQuick() || isQuick(), `Slow: ${JSON.stringify({ before, unit, after })}`);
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

/** Whatever is in an old save, taking it in throws nothing, and only what was read is removed. */
const save = jsonFixture("format-1/save.json");
async function trySave() {
  const key = pick(Object.keys(save));
  const text = mutated(save[key]);
  const tab = await new Device({ ...save, [key]: text }).open({
    link: fixture("format-1/link.txt"),
  });
  assert(
    (await tab.statistics()).every(({ games, wins }) => wins <= games),
    text,
  );
  const { games, bests } = await tab.device.content();
  if (!Object.values(tab.device.local).includes(text)) {
    const read = JSON.parse(text);
    const hasBests = Object.entries(read.bests ?? {}).every(
      ([kind, { best }]) => bests[kind].best >= best,
    );
    const hasGame =
      key === "game-2048" ||
      !read.summary.moves ||
      games.some(({ record }) => record === read.record);
    assert(hasBests && hasGame, text);
  }
  tab.game.session.timeline.free();
}

/** A backup is either refused with a reason, or merges whole, and only once. */
const backups = ["format-1/backup.json", "format-1/backup-with-practice.json"].map((path) =>
  fixture(path),
);
async function tryBackup() {
  const text = mutated(pick(backups));
  const tab = await new Device().open();
  const { refusal } = await tab.import(text);
  if (refusal) assert(refusal.reason !== "badRecord" || refusal.problem, text);
  else {
    const ids = (await tab.device.games()).map(({ id }) => id);
    for (const { id } of JSON.parse(text).games) assert(ids.includes(id), text);
    assert.equal((await tab.import(text)).added, 0, text);
  }
  tab.game.session.timeline.free();
}

const groups = {
  position: [tryPosition, tryNotation, tryLongPosition],
  "save and backup": [trySave, tryBackup],
};
for (const [name, attempts] of Object.entries(groups)) {
  let runs = 0;
  for (const end = Date.now() + 1000 * Number(process.argv[2]); Date.now() < end; runs++) {
    for (const attempt of attempts) await attempt();
  }
  console.log(`Done ${runs} runs of the ${name} parsers.`);
}
