// What stands under the result of my game: the coach's warnings in it, or else its turning point.
import { html, nothing, render } from "lit-html";
import { defaultSize, expertSum } from "../../../engine/boundary.ts";
import { unlessFault } from "../../../engine/errors.ts";
import { reviewGame } from "../../../game/reviewing.ts";
import { readWarningRates } from "../../../game/standings.ts";
import { nextStepOf } from "../../page/next-step.ts";
import type { Site } from "../../shared/site.ts";
import { button } from "../../shared/widgets.ts";
import { turningPointWords } from "./words.ts";

type Line = (() => string) | undefined;

async function warningsLine({ game, t }: Site): Promise<Line> {
  const { now, before } = (await readWarningRates(game)) ?? {};
  if (now === undefined) return undefined;
  const values = { now: now.toFixed(1), before: before?.toFixed(1) ?? "" };
  return () => t(values.before ? "warningRates" : "warningRate", values);
}

/** Unasked, only a game is reviewed for which the small network will do. */
async function turningPointLine(site: Site, signal: AbortSignal): Promise<Line> {
  const cells = site.element.state?.board.flat() ?? [];
  const isOrdinary = cells.length === defaultSize ** 2 && cells.reduce((a, b) => a + b) < expertSum;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!isOrdinary || connection?.saveData) return undefined;
  const { turningPoint, isMakeshift } = await reviewGame(site.game, { signal });
  if (!turningPoint || isMakeshift) return undefined;
  return () => turningPointWords(site, turningPoint)[0];
}

let shown: AbortController | undefined;

/** The result does not wait for it, and does without it if it cannot be had. */
export function showAfterword(site: Site): void {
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
  (game.session?.saved.coaching ? warningsLine(site) : turningPointLine(site, signal))
    .then((found) => {
      line = found;
      draw();
    })
    .catch(unlessFault);
}
