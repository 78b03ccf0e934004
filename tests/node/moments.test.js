import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

function watch(tab, field) {
  const seen = [];
  tab.game.listeners.add({ change: (change) => change[field] && seen.push(change[field]) });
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
