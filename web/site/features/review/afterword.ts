// What stands under the result of my game: the coach's warnings in it, or else its turning point.
import { html, nothing, render } from "lit-html";
import { defaultSize, expertSum } from "../../../engine/boundary.ts";
import { unlessFault } from "../../../engine/errors.ts";
import { reviewGame } from "../../../game/reviewing.ts";
import { readWarningRates } from "../../../game/standings.ts";
import { nextStepOf } from "../../page/next-step.ts";
import type { Site } from "../../shared/site.ts";
import { button } from "../../shared/widgets.ts";

type Line = (() => string) | undefined;

async function warningsLine({ game, t }: Site): Promise<Line> {
  const { now, before } = (await readWarningRates(game)) ?? {};
  if (now === undefined) return undefined;
  const values = { now: now.toFixed(1), before: before?.toFixed(1) ?? "" };
  return () => t(values.before ? "warningRates" : "warningRate", values);
}

/** Unasked, only a game is reviewed for which the small network will do. */
function mayReview({ element }: Site): boolean {
  const cells = element.state?.board.flat() ?? [];
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return (
    cells.length === defaultSize ** 2 &&
    cells.reduce((a, b) => a + b) < expertSum &&
    !connection?.saveData
  );
}

/** A review leaves it with the game, where it is found again after a reload. */
async function turningPointLine(
  site: Site,
  hasJustEnded: boolean,
  signal: AbortSignal,
): Promise<Line> {
  const { game, t } = site;
  if (hasJustEnded && (!mayReview(site) || (await reviewGame(game, { signal })).isMakeshift))
    return undefined;
  const { moves, turningPoint } = game.session?.saved.slips ?? {};
  if (turningPoint === undefined || moves !== game.session?.timeline.moveCount) return undefined;
  return () => t("turningPoint", { number: turningPoint + 1 });
}

let shown: AbortController | undefined;

/** The result does not wait for it, and does without it if it cannot be had. */
export function showAfterword(site: Site, hasJustEnded: boolean): void {
  const { element, game, page, t } = site;
  shown?.abort();
  if (!element.state?.over) return;
  const life = new AbortController();
  const { signal } = life;
  const root = Object.assign(document.createElement("div"), {
    slot: "afterword",
    className: "afterword",
  });
  const offersReview = nextStepOf(page) !== "review";
  let line: Line;
  const draw = () =>
    render(
      html`<p>${line?.()}</p>${offersReview ? button(t("review"), () => page.go("review"), "plain") : nothing}`,
      root,
    );
  shown = life;
  page.onChange(({ cause }) => cause && life.abort(), signal);
  signal.addEventListener("abort", () => root.remove());
  page.whileShown(draw, signal);
  element.append(root);
  (game.session?.saved.coaching ? warningsLine(site) : turningPointLine(site, hasJustEnded, signal))
    .then((found) => {
      line = found;
      draw();
    })
    .catch(unlessFault);
}
