import { Device, friendsGame } from "./support/device.js";
import { expect, test } from "./support/test.js";

/** Plays each daily at its time, which is noon of its date unless given. */
async function played(t, days, tab) {
  const player = tab ?? (await new Device().open());
  for (const [date, time = `${date}T12:00Z`] of days.map((day) => day.split(" "))) {
    t.mock.timers.reset();
    t.mock.timers.enable({ apis: ["Date"], now: Date.parse(time) });
    await player.page.playDaily(date);
    await player.play(3);
  }
  return player;
}

const streaks = async (tab, today) => {
  const { streak, longestStreak } = await tab.page.dailies(today);
  return [streak, longestStreak];
};

test("a streak runs over a month's end, waits for today, and ends with a missed day", async (t) => {
  const tab = await played(t, [
    "2027-02-23",
    "2027-02-24",
    "2027-02-25",
    "2027-02-28",
    "2027-03-01",
  ]);
  expect(await streaks(tab, "2027-03-01")).toEqual([2, 3]);
  expect(await streaks(tab, "2027-03-02")).toEqual([2, 3]);
  expect(await streaks(tab, "2027-03-03")).toEqual([0, 3]);
});

test("a streak holds from one side of the date line to the other, and after flying west", async (t) => {
  const tab = await played(t, [
    "2027-03-01 2027-03-01T00:05+14:00",
    "2027-03-02 2027-03-02T23:55-11:00",
  ]);
  expect(await streaks(tab, "2027-03-01")).toEqual([2, 2]);
});

test("a daily that is played on after midnight stays that day's", async (t) => {
  const tab = await played(t, ["2027-03-01", "2027-03-01 2027-03-04T12:00Z"]);
  expect((await tab.page.dailies("2027-03-02")).results).toMatchObject([
    { date: "2027-03-01", moves: 6, onTime: true },
  ]);
});

test("a daily that is begun days late is listed, but mends no streak", async (t) => {
  const tab = await played(t, ["2027-03-01", "2027-03-03", "2027-03-02 2027-03-03T13:00Z"]);
  expect((await tab.page.dailies("2027-03-03")).results).toHaveLength(3);
  expect(await streaks(tab, "2027-03-03")).toEqual([1, 1]);
});

test("an import joins two devices' days into one streak, with each day once", async (t) => {
  const phone = await played(t, ["2027-03-01", "2027-03-03"]);
  const desk = await played(t, ["2027-03-02", "2027-03-03 2027-03-03T18:00Z"]);
  await desk.import(await phone.export());
  expect(await streaks(desk, "2027-03-03")).toEqual([3, 3]);
  expect((await desk.page.dailies("2027-03-03")).results).toHaveLength(3);
});

test("a friend's daily is not mine", async () => {
  const tab = await new Device().open({ link: await friendsGame("daily-2027-03-01") });
  await tab.play(3);
  expect((await tab.page.dailies("2027-03-01")).results).toEqual([]);
});
