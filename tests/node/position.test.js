import { readPosition } from "../../web/engine/position-text.ts";
import { rows } from "../support/boards.js";
import { expect, test } from "./support/test.js";

test("a position can be typed in any usual way", () => {
  for (const text of [
    "2 0 0 4 0 0 0 0 0 16 0 0 0 0 0 2",
    "[[2,0,0,4],[0,0,0,0],\r\n[0,16,0,0],[0,0,0,2]].",
    "2\t\t\t4\r\n\t\t\t\r\n\t16\t\t\r\n\t\t\t2\r\n",
    "2 _ _ 4 / .... / . 16 . . / ___ 2",
    "２，０，０，４；0，0，0，0；0、16、0、0；（0，0，0，2）。",
    "\uFEFF2\t0\t0\t4\n0\t0\t0\t0\n\n0\t16\t0\t0\n0\u00A00 0 2\n",
  ]) {
    expect(readPosition(text), text).toEqual(rows("2 0 0 4 / 0 / 0 16 / 0 0 0 2").flat());
  }
});

test("a mistake in a position is named", () => {
  for (const [text, refusal] of [
    ["2 4 8", { reason: "wrongCount", count: 3 }],
    ["2 0 0 0\n0 0 0\n0 0 0 0\n0 0 0 0", { reason: "wrongRow", row: 2, count: 3, size: 4 }],
    ["2 3 0 0 0 0 0 0 0", { reason: "notATile", word: "3" }],
    ["2 0 0 0 / 0 0 / 0 0 0", { reason: "wrongRow", row: 1, count: 4, size: 3 }],
    ["2097152 0 0 0 0 0 0 0 0", { reason: "tileTooHigh" }],
    ["0 ".repeat(9), { reason: "emptyBoard" }],
    ["2 ".repeat(6000), { reason: "positionTooLong", limit: 10_000 }],
  ]) {
    expect(readPosition(text), text).toEqual(refusal);
  }
});
