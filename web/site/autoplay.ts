import { html } from "../dom.ts";
import { assists } from "../store/format.ts";
import { showBar } from "./bar.ts";
import { withCoach } from "./hint.ts";
import { explainTakeover, visit } from "./replay.ts";
import { select } from "./settings-view.ts";
import type { Site } from "./site.ts";

const pausesMs = { slow: 700, normal: 220, fast: 50, fastest: 0 };
type Speed = keyof typeof pausesMs;
let speed: Speed = "normal";

/** Lets the coach play until the game ends, or until the player does anything at all. */
export async function autoplay(site: Site): Promise<void> {
  const { game, controller, presenter, messages } = site;
  const counts = await controller.run(
    ({ own, status }) => own && status.moveCount > 0 && !(status.assists & assists.autoplay),
  );
  if (counts) {
    await visit(site); // a copy, so that the player's own game still counts
    explainTakeover(site);
  }

  const speeds = select(
    "speed",
    Object.keys(pausesMs) as Speed[],
    speed,
    (name) => messages.speeds[name],
    (name) => {
      speed = name;
    },
  );
  speeds.setAttribute("aria-label", messages.speed);
  const stop = html("button", { onclick: () => close() }, messages.stop);
  const { close, signal } = showBar(site, html("div", {}, stop, speeds));
  stop.focus();

  const takeOver = (event: Event) => {
    const reachingForSpeed = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (!reachingForSpeed && !speeds.contains(event.target as Node)) close();
  };
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, takeOver, { capture: true, signal });
  let moving = false;
  game.addEventListener("game-change", () => moving || close(), { signal });
  presenter.quiet = true; // a screen reader could not keep up

  while (!signal.aborted) {
    const hint = await withCoach(site, controller.hint({ timeMs: 0, signal }, assists.autoplay));
    const direction = hint?.direction;
    if (!direction) break;
    await controller
      .run((session) => {
        if (signal.aborted) return;
        moving = true;
        controller.move(session, direction);
        moving = false;
      })
      .catch(close); // the game is full
    if (pausesMs[speed] > 0) await new Promise((resolve) => setTimeout(resolve, pausesMs[speed]));
  }
  close();
  presenter.quiet = false;
  presenter.say(`${messages.scoreIs(game.state?.score ?? 0)} ${presenter.panel.message}`);
}
