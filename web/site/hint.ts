import { html, icon } from "../dom.ts";
import { directions } from "../element/engine.ts";
import { arrowIcon } from "../element/panel.ts";
import type { Direction, Hint } from "../element/types.ts";
import type { Site } from "./site.ts";

/** To one decimal. A worth is never rounded up to 100%, and a cost never down to 0. */
export const percent = (share: number, round = Math.floor) => `${round(share * 1000) / 10}%`;

/** Lays the four directions over the edges of the board, until the position changes. */
export function showValues(
  { game, presenter, messages }: Site,
  { direction, values }: Hint,
  played?: Direction,
): void {
  game.querySelector(".compass")?.remove();
  // Only on 4×4 is there room for labels between the numbers. Other boards get a line of text.
  const roomy = game.state?.board.length === 4;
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
  game.append(compass);
  game.addEventListener("game-change", () => compass.remove(), { once: true });

  const others = possible.filter((way) => way !== direction);
  const comparison = others.map((way) => `${messages[way]} ${labelOf(way)}`);
  const text = messages.hintIs(messages[direction as Direction], comparison);
  if (roomy) presenter.say(text);
  else presenter.notify(() => text, "position");
}

/** The first use downloads the coach, which can take a while, or fail. */
export async function withCoach<T>({ presenter }: Site, work: Promise<T>): Promise<T | undefined> {
  const timer = setTimeout(
    () => presenter.notify((messages) => messages.fetchingCoach, "position"),
    600,
  );
  try {
    return await work.finally(() => {
      clearTimeout(timer);
      presenter.clearPassingNotice();
    });
  } catch (error) {
    if ((error as Error).name !== "AbortError")
      presenter.notify((messages) => messages.needsReload, "position");
    return undefined;
  }
}

export async function showHint(site: Site): Promise<void> {
  const hint = await withCoach(site, site.game.hint());
  if (hint?.direction) showValues(site, hint);
}
