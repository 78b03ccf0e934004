import { textOf } from "../../web/engine/text.ts";
import { expect, test } from "./support/test.js";

test("a character that lies across two parts of a long file stays whole", async () => {
  const text = "方".repeat(400_000);
  const parts = await textOf(new Blob([text]));
  expect([parts.length, parts.join("") === text]).toEqual([2, true]);
});

test("a byte-order mark counts before the encoding that a format has", async () => {
  expect(await textOf(new Blob(["\uFEFFé"]), "latin1")).toEqual(["é"]);
});
