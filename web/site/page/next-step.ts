import { defaultSize } from "../../engine/boundary.ts";
import { html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";

/** After a loss it is the coach, for a player who has not yet turned that on or off. */
export function nextStepOf({ game: { session }, chosen }: Page) {
  const isLoss = session?.counts && !session.timeline.won && session.timeline.size === defaultSize;
  return isLoss && chosen.coached === undefined ? "playWithCoach" : "review";
}

/** The result's main button. It is chosen with the result, so that it never changes under a finger. */
export function showNextStep(page: Page): void {
  let step: ReturnType<typeof nextStepOf> = "review";
  const button = html("button", { slot: "next", class: "main", onclick: () => page.go(step) });
  const draw = () => setText(button, page.t(step));
  page.element.append(button);
  page.whileShown(draw);
  page.onChange(({ cause, started }, { timeline }) => {
    if (!timeline.over || !(cause || started)) return;
    step = nextStepOf(page);
    draw();
  });
}
