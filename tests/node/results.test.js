// A result, once reached, stands.
import { setClock } from "./support/circumstances.js";
import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

const day = "2027-03-01";

async function finishedGame() {
  const tab = await new Device().open({}, { seed: `daily-${day}` });
  await tab.play();
  return tab;
}

/** All that the statistics and the list say of the result. */
async function resultsIn(tab) {
  const [{ games, bestUnassisted, progress }] = await tab.statistics();
  const rows = (await tab.page.games()).map(({ score, over, assists }) => [score, over, assists]);
  return { games, bestUnassisted, scores: progress.scores, rows };
}

const afterwards = {
  "an undo": (tab) => tab.undo(),
  "a look at an earlier move": (tab) => tab.seek(20),
  "an undo and a redo": async (tab) => (await tab.undo()) && tab.redo(),
  "another move in place of the last": async (tab) => {
    await tab.seek(20);
    await tab.play(3, ["up", "right", "left", "down"]);
  },
  "a worse end": async (tab) => {
    await tab.seek(0);
    await tab.play(Infinity, ["up", "down", "up", "down", "up", "down", "left", "right"]);
  },
};

for (const [name, act] of Object.entries(afterwards)) {
  test(`${name} takes nothing from a finished game, here or by way of a backup`, async () => {
    const tab = await finishedGame();
    const [before, other] = [await resultsIn(tab), await new Device().open()];
    await other.import(await tab.export());
    await act(tab);
    await other.import(await tab.export());
    expect([await resultsIn(await tab.reload()), await resultsIn(other)]).toEqual([before, before]);
  });
}

test("to undo a loss and do better is the new result, as one with help", async () => {
  const tab = await finishedGame();
  const { score } = tab.state;
  await tab.seek(20);
  while (!tab.state.over && tab.state.score < score + 100)
    await tab.move((await tab.hint()).direction);
  const better = await tab.play();
  expect(await resultsIn(tab)).toMatchObject({
    games: 1,
    bestUnassisted: score,
    scores: [{ score: better.score }],
  });
});

test("looking back again and again leaves one result and one way beside it", async () => {
  const tab = await finishedGame();
  for (let turn = 0; turn < 10; turn++) await afterwards["an undo and a redo"](tab);
  const played = (await tab.device.games()).filter(({ summary }) => summary.moves);
  expect(played).toHaveLength(2);
  expect(await tab.page.games()).toMatchObject([{ onBoard: true, otherBranches: [] }]);
});

test("a later attempt from another device takes nothing from a finished daily", async () => {
  setClock(day);
  const tab = await new Device().open();
  await tab.page.playDaily(day);
  await tab.play();
  const before = await tab.dailies(day);
  const other = await new Device().open();
  await other.page.playDaily(day);
  await other.play(5);
  await afterwards["another move in place of the last"](tab);
  await tab.import(await other.export());
  expect(await tab.dailies(day)).toEqual(before);
});
