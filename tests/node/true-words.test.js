import { Coach } from "../../web/coach/coach.ts";
import { captionOf, headingOf, homeText, reasonText } from "../../web/element/words/reasons.ts";
import { method } from "../../web/engine/boundary.ts";
import { Position } from "../support/checker.js";
import { native } from "../support/native.js";
import { isFullSweep } from "../support/sweep.js";
import { createEngine, startJudge } from "../support/wasm.js";
import { say as t } from "../support/words.js";
import { expect, test } from "./support/test.js";

const [engine, judge] = [await createEngine(), await startJudge()];
const coach = new Coach(async (topic, question) => judge[topic](question));
const speaker = { t, list: (items) => items.join(", "), mayShow: () => true };

/** Calls `note` for each claim of a warning or of a fault in a review. */
function checkComparison(position, found, note) {
  const { flaw, purpose, better, exception } = found;
  const [good, bad] = [t(better), t(flaw.move)];
  const heading = headingOf(speaker, flaw.rule, exception, true);
  note(heading, heading === position.heading(good, bad));
  for (const reason of [flaw, purpose]) {
    const sentence = captionOf(speaker, found, reason === purpose);
    note(sentence, position.holds(sentence, { good, bad, cells: reason?.cells }));
  }
}

/** The same for a hint, a lesson's example or a best move. */
function checkPurpose(position, purpose, note) {
  const [sentence, good] = [reasonText(speaker, purpose), t(purpose.move)];
  note(sentence, position.holds(sentence, { good, cells: purpose.cells }));
  if (purpose.rule)
    note(
      `${purpose.rule}: ${sentence}`,
      t(`${purpose.rule}Rule`) === position.ruleOf(sentence, good),
    );
}

function checkCoaching(position, lookout, hint, note) {
  const { cells, nextCell, nextTile } = lookout.chain;
  note(`the chain ${cells}`, `${cells}` === `${position.chainOf()}`);
  const twin = position.board[cells.at(-1)] ?? Math.max(...position.board, 8);
  if (nextTile)
    note(`it needs ${nextTile}`, nextTile === twin && nextCell === position.snake[cells.length]);
  for (const warning of lookout.warnings.filter(Boolean)) checkComparison(position, warning, note);
  for (const purpose of [...lookout.examples, hint.purpose].filter(Boolean))
    checkPurpose(position, purpose, note);
  if (!hint.purpose || hint.purpose.fact === "isGrim") return;
  const admission = headingOf(speaker, null, hint.exception);
  note(`hint: ${admission}`, admission === position.heading(t(hint.direction)));
}

/** It looks at each move below Good, and at one in ten of the others. */
async function checkGame(timeline, note) {
  const { verdicts, slips, focus, turningPoint, belowGood } = await coach.review(timeline, {});
  const slipsFound = Object.fromEntries(method.map((rule) => [t(`${rule}Rule`), []]));
  for (const [index, { fault, purpose, played, best }] of verdicts.entries()) {
    if (!fault && index % 10 > 0) continue;
    const asked = coach.positionAt(timeline, index);
    const lookout = judge.watch(asked);
    const position = new Position(timeline.cells(index), homeText(speaker, lookout.home));
    const noteHere = (text, isTrue) => note(`move ${index + 1}: ${text}`, isTrue);
    checkCoaching(position, lookout, judge.hint(asked), noteHere);
    if (purpose) checkPurpose(position, purpose, noteHere);
    if (!fault) continue;
    checkComparison(position, fault, noteHere);
    slipsFound[position.heading(t(best), t(played)).split(" · ")[0]]?.push(index);
  }
  const countOf = (rule) => slipsFound[t(`${rule}Rule`)].length;
  for (const rule of method)
    note(`slips of ${rule}`, `${slips[rule]}` === `${slipsFound[t(`${rule}Rule`)]}`);
  note(`focus ${focus}`, (focus ? countOf(focus) : 0) === Math.max(...method.map(countOf)));
  note("the turning point", belowGood.length === 0 || belowGood.includes(turningPoint.index));
}

async function untrueIn(records) {
  const [claims, untrue] = [[], []];
  for (const [game, record] of records.entries()) {
    const note = (text, isTrue) => (isTrue ? claims : untrue).push(`Game ${game}, ${text}`);
    await engine.inspect(record, (timeline) => checkGame(timeline, note));
  }
  return { checked: claims.length + untrue.length, untrue };
}

test("every sentence and count of the coach is true of its game, for all stand-ins in all corners", async (context) => {
  const standIns = ["keen", "swiper", "planner", "collector", "smoother", "hasty", "beginner"];
  const games = standIns.flatMap((player) =>
    native(
      `stand-in --player ${player} --games ${isFullSweep ? 44 : 4} --seed words --networks none`,
    ),
  );
  const { checked, untrue } = await untrueIn(games.map(({ record }) => record));
  context.diagnostic(`${checked} claims in ${games.length} games`);
  expect(checked).toBeGreaterThan(100 * games.length);
  expect(untrue).toEqual([]);
});

const bottomRowGame =
  "1.classic.4.2048.emVkLWtlZW4tMTE..0.376.376.6re-n6q_qqfZu7embu5m5vrui-6pmpe66ZLm59um5vu6stpubbt27t-m5a5ubZnlnmmW63uqrZ6Vvt6-Zm8tqW6e774vqbmLmmmfltl0nmWuu6mXWuVu7tm55ubupg.cf964746";
const miscountedGame =
  "1.classic.4.2048.ejM2..0.520.520.noun6_u7Zbu3LOq6mbum7Zu-36Lq4ubbdu6l57upub6cpyZbmmWdm7Z6e5e62bcsu-bKtpa7bb2WlWledp5PumlVVmZ562-be2-umabtrXslm-Vt5mnnZ2-5ubuW67v7ubti79unr6WVvue25rbmm6_-tm5meZZWXeSYrlqbZv5k6Q.cb02cf0a";

test("each count of a review is exactly the moves that are faulted for it", async () => {
  expect((await untrueIn([miscountedGame])).untrue).toEqual([]);
});

test("one who keeps the bottom row is never told that Down leaves it", async () => {
  const { verdicts } = await engine.inspect(bottomRowGame, (it) => coach.review(it, {}));
  const aways = verdicts.flatMap(({ fault }) => fault?.flaw.away ?? []);
  expect(aways.length).toBeGreaterThan(0);
  expect(aways).not.toContain("down");
});

test("the checker finds a wrong tile, ring, direction, route or rule", () => {
  const board = [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 8, 0, 64, 8, 0, 0];
  const position = new Position(board, homeText(speaker, 0));
  const holds = (sentence, cells = [12]) =>
    position.holds(sentence, { good: "Left", bad: "Right", cells });
  expect([
    holds("Right pulls the 64 from its corner."),
    holds("Right pulls the 32 from its corner."),
    holds("Right pulls the 64 from its corner.", [13]),
    holds("Up pulls the 64 from its corner."),
    holds("Left, then Down can make 16."),
    holds("Left, then Left can make 16."),
    position.heading("Left", "Right") === t("aheadRule"),
  ]).toEqual([true, false, false, false, true, false, false]);
});
