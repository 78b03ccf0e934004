import assert from "node:assert/strict";
import { test } from "node:test";
import { native } from "../support/native.js";

test("the native tool takes an option with a space or an equals sign", () => {
  assert.equal(native("sample --moves 7")[0].moveCount, 7);
  assert.equal(native("sample --moves=8")[0].moveCount, 8);
});

test("the native tool names what is wrong with its options", () => {
  assert.throws(() => native("sample --games 1"), /unknown option --games/);
  assert.throws(() => native("play --s 3"), /unknown option --s/);
  assert.throws(() => native("sample extra"), /unknown option extra/);
  assert.throws(() => native("sample --moves"), /--moves needs a value/);
  assert.throws(() => native("play --size 9"), /--size takes a whole number from 3 to 8, not 9/);
});

test("the native tool reads its own JSON, in any order of fields", () => {
  const [{ record, ...game }] = native("sample --moves 9");
  assert.deepEqual(native("replay", JSON.stringify({ record, ...game })), [{ ...game, record }]);
});
