import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

async function twoTabs() {
  const one = await new Device().open();
  await one.newGame({ seed: "race" });
  await one.play(6);
  return [one, await one.device.open()];
}

test("30 moves in one tab, then one in a tab that missed the events: none is lost", async () => {
  const [one, other] = await twoTabs();
  const { bestScore } = await one.play(30);
  expect(other.state.moveIndex).toBe(6);
  const { moveIndex } = (await other.move("up")) ? other.state : await other.play(1);
  expect(moveIndex).toBe(37);
  expect(other.state.bestScore).toBeGreaterThanOrEqual(bestScore);
  expect((await one.catchUp()).moveIndex).toBe(37);
});

test("when two tabs write at the same moment, both games are kept", async () => {
  const [one, other] = await twoTabs();
  other.freeze();
  await one.move("up");
  await other.move("left");
  const records = [one.state.record, other.state.record];
  for (const tab of [one, other]) await tab.catchUp();
  expect(one.device.records.sort()).toEqual(records.sort());
});
