import { underBoard } from "../../web/element/panel/under-board.ts";
import { expect, test } from "./support/test.js";

const playing = {
  hasStarted: true,
  isOver: false,
  isCheering: false,
  hasBar: false,
  wantsPad: false,
};
const shownWhen = (situation) => underBoard({ ...playing, ...situation });

test("during play there is the news, and direction buttons for a screen reader", () => {
  expect(shownWhen({})).toEqual({
    notice: false,
    news: true,
    dismiss: false,
    nextSteps: false,
    tools: true,
    pad: "spoken",
  });
});

test("a notice takes the place of the news and the next steps, and leaves the direction buttons", () => {
  expect(shownWhen({ notice: "passing", wantsPad: true })).toMatchObject({
    news: false,
    dismiss: true,
    pad: "shown",
  });
  expect(shownWhen({ notice: "passing", isOver: true }).nextSteps).toBe(false);
});

test("the end brings the next steps, and leaves the direction buttons under the finger", () => {
  expect(shownWhen({ isOver: true, wantsPad: true })).toMatchObject({
    nextSteps: true,
    pad: "shown",
  });
});

test("a lasting notice hides neither a win nor a feature's buttons", () => {
  const shown = [{}, { isCheering: true }, { hasBar: true }].map((it) =>
    shownWhen({ ...it, notice: "lasting" }),
  );
  expect(shown.map(({ notice, news }) => [notice, news])).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
});

test("a feature's buttons take the place of the result and the tools", () => {
  const shown = shownWhen({ hasBar: true, isOver: true });
  expect(shown).toMatchObject({ news: false, nextSteps: false, tools: false });
});

test("why a game cannot start cannot be dismissed", () => {
  expect(shownWhen({ hasStarted: false, notice: "passing" }).dismiss).toBe(false);
});

test("a game that is only watched has news only of a win or the end, and no buttons", () => {
  const news = [{}, { isCheering: true }, { isOver: true }].map(
    (it) => shownWhen({ ...it, readonly: true }).news,
  );
  expect(news).toEqual([false, true, true]);
  expect(shownWhen({ readonly: true, isOver: true })).toMatchObject({
    nextSteps: false,
    pad: "none",
  });
});

test("no-controls leaves the news, and takes all buttons", () => {
  expect(shownWhen({ noControls: true, isOver: true })).toMatchObject({
    news: true,
    nextSteps: false,
  });
  expect(shownWhen({ noControls: true, wantsPad: true }).pad).toBe("none");
});
