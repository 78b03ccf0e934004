// What stands under a result: a friend's beside it, one rule to work on, the game's mistakes, and the
// way back into it.
import { html, nothing, render } from "lit-html";
import { method, usedUndo } from "../../../engine/boundary.ts";
import { unlessFault } from "../../../engine/errors.ts";
import { readEarnings } from "../../../game/earnings.ts";
import { doOwedWork } from "../../../game/owed-work.ts";
import { familyOf, type Rival } from "../../../store/format.ts";
import { roundOfGame } from "../../../store/mistakes.ts";
import { onwardIcon } from "../../../ui/icons.ts";
import { nextStepOf } from "../../page/next-step.ts";
import { sideBySide } from "../../shared/results.ts";
import type { Site } from "../../shared/site.ts";
import { button, type Content, icon } from "../../shared/widgets.ts";

const byScore = {
  rate: ({ score }: Rival) => score,
  describe: ({ number }: Site, { score }: Rival) => number(score),
};

/** The lost game keeps its result, and goes on from there as one with help. */
async function goBack({ game, page, t }: Site, index: number): Promise<void> {
  await game.runForPlayer((session) => {
    if (!session.timeline.over) return;
    session.seek(index);
    session.mark(usedUndo);
  });
  page.voice.notify({ text: () => t("wentBack") });
  page.handle.focusBoard();
}

/** A review leaves them with the game, where they are found again after a reload. */
function lessonsOf(site: Site): Content {
  const { game, page, t } = site;
  const { moves, focus = -1, wayBack } = game.session?.saved.slips ?? {};
  if (moves !== game.session?.timeline.moveCount) return nothing;
  const rule = method[focus];
  const learn = () => page.open("rule", { rule });
  return [
    rule
      ? html`<button class="plain focus" @click=${learn}>${t("nextTime", { rule: t(`${rule}Rule`) })}${icon(onwardIcon)}</button>`
      : nothing,
    wayBack === undefined || page.settings.noUndo
      ? nothing
      : button(t("goBack", { number: wayBack + 1 }), () => goBack(site, wayBack), "plain"),
  ];
}

let shown: AbortController | undefined;

/** The result does not wait for it, and does without it if it cannot be had. */
export async function showAfterword(site: Site): Promise<void> {
  const { element, game, page, t } = site;
  shown?.abort();
  if (!game.session?.timeline.over) return;
  const { saved, counts } = game.session;
  const { id, summary, stage } = saved;
  const rival = stage ? undefined : saved.rival; // A stage has a card of its own.
  if (!counts && !rival) return;

  const life = new AbortController();
  const { signal } = life;
  const root = Object.assign(document.createElement("div"), {
    slot: "afterword",
    className: "afterword",
  });
  let steps = (): Content => nothing;
  const draw = () =>
    render(html`${rival ? sideBySide(site, summary, rival, byScore) : nothing}${steps()}`, root);
  shown = life;
  page.onChange(({ cause }) => cause && life.abort(), signal);
  signal.addEventListener("abort", () => root.remove());
  page.whileShown(draw, signal);
  element.append(root);
  if (!counts) return;

  await doOwedWork(game);
  const { mistakes = [] } = (await readEarnings(game).catch(unlessFault)) ?? {};
  if (signal.aborted) return;
  const count = roundOfGame(mistakes, familyOf(id)).length;
  const linkTo = (screen: "fix" | "review") =>
    button(t(screen, { count }), () => page.open(screen), "plain");
  steps = () => [
    rival ? nothing : lessonsOf(site),
    count > 0 ? linkTo("fix") : nothing,
    nextStepOf(page) === "review" ? nothing : linkTo("review"),
  ];
  draw();
}
