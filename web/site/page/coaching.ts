// What the features that ask the coach have in common.
import type { Direction, Hint } from "../../element/index.ts";
import type { Notice } from "../../element/inside.ts";
import { html, icon } from "../../ui/dom.ts";
import { directions } from "../../ui/from-engine.ts";
import { arrowIcon } from "../../ui/icons.ts";
import type { Feature, Site } from "./site.ts";

/** To one decimal. A worth is never rounded up to 100%, and a cost never down to 0. */
export const percent = (share: number, round = Math.floor) => `${round(share * 1000) / 10}%`;

/** Lays the four directions over the edges of the board, until the position changes. */
export function showValues(
  { element, page, t }: Site,
  { direction, values }: Hint,
  played?: Direction,
): void {
  element.querySelector(".compass")?.remove();
  // Only on 4×4 is there room for labels between the numbers. Other boards get a line of text.
  const roomy = element.state?.board.length === 4;
  const labelOf = (way: Direction) => percent(values[way] ?? 0);
  const possible = directions.filter((way) => values[way] !== null);
  const shown = possible.filter((way) => roomy || way === direction || way === played);
  const points = shown.map((way) => {
    const role = way === direction ? "best" : way === played ? "played" : "";
    return html("span", { class: `${way} ${role}` }, icon(arrowIcon), roomy && labelOf(way));
  });
  const compass = html(
    "div",
    { slot: "overlay", class: roomy ? "compass" : "compass small", "aria-hidden": "true" },
    ...points,
  );
  element.append(compass);
  element.addEventListener("game-change", () => compass.remove(), { once: true });

  const text = () => {
    const others = possible
      .filter((way) => way !== direction)
      .map((way) => `${t(way)} ${labelOf(way)}`);
    return t("hintIs", { moves: [t(direction as Direction), ...others].join(t("sentenceBreak")) });
  };
  if (roomy) page.voice.say(text());
  else page.voice.notify({ text });
}

let failure: Notice | undefined;

/** The first use downloads the coach, which can take a while, or fail. */
export async function withCoach<T>(
  site: Site,
  feature: Feature,
  work: Promise<T>,
): Promise<T | undefined> {
  const { t, page } = site;
  const fetching = { text: () => t("fetchingCoach") };
  if (failure) page.voice.withdraw(failure);
  const timer = setTimeout(() => page.voice.notify(fetching), 600);
  try {
    return await work;
  } catch (error) {
    const { name, cause } = error as Error;
    const action = { label: () => t("tryAgain"), run: () => site.go(feature) };
    // With a cause it is the game that has refused: it is full.
    failure = name === "AbortError" || cause ? undefined : { text: () => t("noCoach"), action };
    if (failure) page.voice.notify(failure);
    return undefined;
  } finally {
    clearTimeout(timer);
    page.voice.withdraw(fetching);
  }
}
