// The coach plays a copy of the game. That is saved only if the player plays on in it.
import { nothing } from "lit-html";
import type { Waiting } from "../../coach/types.ts";
import { usedAutoplay } from "../../engine/boundary.ts";
import type { Direction } from "../../engine/types.ts";
import { copyOf, enter } from "../../game/entering.ts";
import type { Game } from "../../game/game.ts";
import type { Session } from "../../game/session.ts";
import { stayAwake } from "../../ui/awake.ts";
import { sentences, withStop } from "../../words/format.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { showCard, steps } from "../shared/card.ts";
import type { Site } from "../shared/site.ts";
import { button, note, select } from "../shared/widgets.ts";

const pausesMs = { slow: 700, normal: 220, fast: 50, fastest: 0 };
type Speed = keyof typeof pausesMs;
let speed: Speed = "normal";

export const autoplay: SiteActivity<null> = {
  name: "autoplay",
  label: () => ({ title: "autoplay", isPassedOver: true }),
  isSaved: true,
  menuRow: { text: ({ element, t }) => !element.state?.over && t("autoplay"), start: playOn },
};

/** Lets the coach make one move. Resolves to false if it had none. */
export async function playOneMove(game: Game, waiting: Waiting) {
  const play = async (session: Session, direction: Direction) => {
    waiting.signal?.throwIfAborted();
    if (!session.sideOf(autoplay)) enter(session, await copyOf(session), autoplay, null);
    session.mark(usedAutoplay);
    session.play(direction, { byCoach: true });
  };
  const { direction, isMakeshift } = await game.consult(
    (coach, position, overtaken) => coach.bestMove(position, waiting, overtaken),
    play,
  );
  return direction !== null && { isMakeshift };
}

/** Lets the coach play until the game ends, or until the player does anything at all. */
async function playOn(site: Site): Promise<void> {
  const { element, game, page, t } = site;
  const running = new AbortController();
  const { signal } = running;
  const stop = () => running.abort();

  const choose = (chosen: Speed) => {
    speed = chosen;
    draw();
  };
  const values = Object.keys(pausesMs) as Speed[];
  let isMakeshift = false;
  const controls = () => [
    isMakeshift ? note(t("roughAutoplay")) : nothing,
    steps(
      button(t("stop"), stop),
      select({ label: t("speed"), values, chosen: speed, nameOf: t, choose }),
    ),
  ];
  stayAwake(signal);
  const draw = showCard(page, "bar", controls, signal);
  element.querySelector<HTMLElement>(".bar:last-child button")?.focus();

  // The bar is left alone for a pointer, and for whoever has tabbed to it.
  let tabbing = false;
  const takeOver = (event: Event) => {
    const key = (event as KeyboardEvent).key as string | undefined;
    const onBar = (event.target as Element).closest?.(".bar");
    tabbing ||= key === "Tab";
    if (key === "Tab" || key === "Shift" || (onBar && (!key || tabbing))) return;
    if (onBar && event.target instanceof HTMLSelectElement) event.preventDefault();
    stop();
  };
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, takeOver, { capture: true, signal });
  // Its own changes are moves in its side game, and the opening of that.
  page.onChange(({ cause }) => {
    const own = game.session?.sideOf(autoplay) && (cause === "move" || cause === "load");
    if (cause && !own) stop();
  }, signal);

  const { voice } = page;
  const again = () => playOn(site);
  voice.isQuiet = true; // A screen reader could not keep up.
  const step = () => voice.askCoach((waiting) => playOneMove(game, { ...waiting, signal }), again);
  while (!signal.aborted) {
    const made = await step();
    if (!made) break;
    if (made.isMakeshift !== isMakeshift) {
      isMakeshift = made.isMakeshift;
      draw();
    }
    if (pausesMs[speed] > 0) await new Promise((resolve) => setTimeout(resolve, pausesMs[speed]));
  }
  stop();
  voice.isQuiet = false;
  const { score = 0, over } = element.state ?? {};
  voice.say(sentences(over && withStop(t("over")), t("scoreIs", { score })));
  if (over || voice.notice || !game.session?.sideOf(autoplay)) return;
  voice.notify({
    text: () => t("autoplayStopped"),
    action: { label: () => t("resume"), run: again },
  });
}
