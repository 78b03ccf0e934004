// A try at a friend's game.
import { Device, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

const link = await friendsGame();

async function underWay() {
  const tab = await new Device().open();
  const mine = await tab.play(12);
  await tab.page.openLink(link);
  const { score } = tab.state;
  await tab.page.takeOnRival();
  return { tab, mine, score, tried: await tab.play(7) };
}

test("it has the friend's score to beat, and counts", async () => {
  const { tab, score } = await underWay();
  expect(tab.side).toMatchObject({ name: "rival", counts: true, data: { score, moves: 30 } });
});

test("from the link it goes on where it was left", async () => {
  const { tab, tried } = await underWay();
  await tab.goBack();
  await tab.page.takeOnRival();
  expect(tab.state).toEqual(tried);
});

test("from the list it goes on, on the side, and my game stays", async () => {
  const { tab, mine, tried } = await underWay();
  await tab.goHome();
  await tab.page.reopen((await tab.page.games()).find(({ seed }) => seed === "friend").id);
  expect([tab.side.name, tab.state]).toEqual(["rival", tried]);
  await tab.goHome();
  expect(tab.state.record).toBe(mine.record);
});

test("after its end, Play again and the link both begin it anew, against the same score", async () => {
  const { tab, score } = await underWay();
  await tab.play();
  await tab.game.pressNewGame();
  expect([tab.state.moveCount, tab.side.data.score]).toEqual([0, score]);
  await tab.goBack();
  await tab.page.takeOnRival();
  expect(tab.state.moveCount).toBe(0);
});

test("a friend's stage is a stage, from the same board", async () => {
  const friend = await new Device().open();
  await friend.page.playStage(256);
  const { record, startBoard, moveCount } = await friend.play();
  const tab = await new Device().open({ link: record });
  await tab.page.takeOnRival();
  expect([tab.side.name, tab.state.board, tab.game.session.saved.rival.moves]).toEqual([
    "stage",
    startBoard,
    moveCount,
  ]);
});

test("a friend's stage opens on its first board", async () => {
  const friend = await new Device().open();
  await friend.page.playStage(256);
  const { record, startBoard, moveCount } = await friend.play();
  const tab = await new Device().open({ link: record });
  expect(tab.state).toMatchObject({ board: startBoard, moveIndex: 0, moveCount });
});

test("after a friend's stage with a tile that no stage has, New gives the first stage", async () => {
  const friend = await new Device().open();
  await friend.newGame({
    board: "16 16 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
    goal: 64,
    seed: "stage.mine",
  });
  const tab = await new Device().open({ link: (await friend.play(2)).record });
  await tab.page.takeOnRival();
  expect([tab.side.name, tab.state.goal]).toEqual(["stage", 64]);
  await tab.game.pressNewGame();
  expect([tab.side.name, tab.state.goal]).toEqual(["stage", 256]);
});
