import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

function watch(tab, field) {
  const seen = [];
  tab.game.listen({ change: (change) => change[field] && seen.push(change[field]) });
  return seen;
}

test("the goal and each higher tile are milestones, once each", async () => {
  const tab = await new Device().embed({ goal: 16, seed: "up" });
  const milestones = watch(tab, "milestone");
  while (milestones.length < 3) {
    await tab.play(2);
    await tab.undo();
    await tab.play(1, ["up", "right", "down", "left"]);
  }
  expect(milestones).toEqual([16, 32, 64]);
});

test("a first game passes no best, and a later one passes it once, also across a reload", async () => {
  const tab = await new Device().open();
  const bests = watch(tab, "best");
  await tab.play(15);
  expect(bests).toEqual([]);
  await tab.newGame();
  await tab.play(40);
  const again = await tab.reload();
  const more = watch(again, "best");
  await again.play(10);
  expect([bests, more]).toEqual([[true], []]);
});

test("a side game's win is not celebrated again after an undo and a reload", async () => {
  const tab = await new Device().open({ board: "128 128 0 / 0 0 0 / 0 0 2" });
  await tab.move("left");
  await tab.undo();
  const again = await tab.reload();
  await again.move("left");
  expect([tab, again].map(({ heard }) => heard.includes("win"))).toEqual([true, false]);
});

test("a tile above the goal is not celebrated again after an undo, another move and a reload", async () => {
  const tab = await new Device().embed({ storageKey: "game", goal: 8 });
  await tab.newGame({ board: "0 0 0 / 0 0 0 / 8 8 2", seed: "test" });
  await tab.move("left");
  await tab.undo();
  await tab.move("up");
  const again = await tab.reload();
  const milestones = watch(again, "milestone");
  await again.move("left");
  expect([Math.max(...again.state.board.flat()), milestones]).toEqual([16, []]);
});

test("to equal the best score is no new best", async () => {
  const tab = await new Device().open({}, { boardSize: 3 });
  const holds = [];
  for (const _ of [1, 2]) {
    await tab.newGame({ seed: "twice" });
    await tab.play();
    holds.push((await tab.reload()).game.session.holdsBest);
  }
  expect(holds).toEqual([true, false]);
});
