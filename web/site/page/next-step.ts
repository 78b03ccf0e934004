import { html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";

/** After a loss it is the coach, until the player has turned that on or off. */
export function nextStepOf({ game: { session }, chosen }: Page) {
  const isLoss = session?.counts && !session.timeline.won;
  return isLoss && chosen.coached === undefined ? "playWithCoach" : "review";
}

/** The result's button beside Play again. */
export function showNextStep(page: Page): void {
  const button = html("button", { slot: "next", onclick: () => page.open(nextStepOf(page)) });
  const draw = () => setText(button, page.t(nextStepOf(page)));
  page.element.append(button);
  page.whileShown(draw);
  page.onChange(draw);
}
