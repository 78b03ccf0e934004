// A few seconds of each training, which is enough to show that it learns and writes a usable file.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createJudge } from "../../web/coach/wasm.ts";
import { networks } from "../../web/engine/boundary.ts";
import { expect, test } from "../node/support/test.js";
import { rows } from "../support/boards.js";
import { native } from "../support/native.js";

const positions = {
  corner: rows("64 8 2 / 4 2"),
  "4x4": rows("64 8 2 / 4 2"),
  endgame: rows("16384 8192 4096 2 / 2048 1024 512 / 4 2"),
  "3x3": rows("64 8 2 / 4 2", 3),
};

for (const [network, name] of networks.entries()) {
  test(`a million moves make a better network ${name}, and the coach can use it`, async (t) => {
    const folder = mkdtempSync(`${tmpdir()}/game-2048-`);
    t.after(() => rmSync(folder, { recursive: true }));
    const stages = native(
      `train --network ${name} --million-moves 1 --corrections 1000 --out ${folder}/learnt.bin`,
    );
    const meanOf = (some) =>
      some.reduce((sum, it) => sum + it.meanScoreWithoutSearch, 0) / some.length;
    // Luck alone gains up to 6%.
    expect(meanOf(stages.slice(10))).toBeGreaterThan(1.15 * meanOf(stages.slice(0, 1)));

    const judge = await createJudge(readFileSync("build/wasm/coach.wasm"));
    judge.learn({ network, file: readFileSync(`${folder}/learnt.bin`) });
    const position = { rules: "classic", cells: positions[name].flat(), timeMs: 0 };
    // It has no other network, and is not to ask for one.
    expect(judge.hint({ ...position, isOffline: true }).learnt).toBe(true);
  });
}
