import { html, icon, setLabel } from "../dom.ts";
import { closeIcon } from "../element/panel.ts";
import type { GameState } from "../element/types.ts";
import { forgetLink } from "./address.ts";
import { showBar } from "./bar.ts";
import { iconButton } from "./sheet.ts";
import type { Site } from "./site.ts";

const stepMs = 260;
const playIcon = "M8 5v14l11-7z";
const pauseIcon = "M9 5v14M15 5v14";

/** Controls for the game that is being visited. A move by the player takes it over. */
export function showReplay(site: Site): void {
  const { game, controller, messages } = site;
  const state = () => game.state as GameState;
  const { moveCount } = state();
  let timer: number | undefined;

  const show = () => {
    scrubber.value = String(state().moveIndex);
    counter.textContent = `${state().moveIndex} / ${moveCount}`;
    toggle.replaceChildren(icon(timer ? pauseIcon : playIcon));
    setLabel(toggle, timer ? messages.pause : messages.play);
  };
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    show();
  };
  const play = () => {
    if (!state().canRedo) game.seek(0);
    timer = window.setInterval(async () => (await game.redo()) || pause(), stepMs);
    show();
  };
  const scrub = () => {
    game.seek(scrubber.valueAsNumber);
    pause();
  };
  const startAfresh = () =>
    controller.run((session) => session.load(session.engine.excerpt(state().record, 0)));
  const goHome = () => controller.run((session) => session.resume({}));

  const toggle = iconButton(playIcon, messages.play, () => (timer ? pause() : play()));
  const scrubber = html("input", {
    type: "range",
    max: moveCount,
    "aria-label": messages.move,
    oninput: scrub,
  });
  const counter = html("span", { "aria-hidden": "true" });
  const { close, signal } = showBar(
    site,
    moveCount > 0 && html("div", {}, toggle, scrubber, counter),
    html(
      "div",
      {},
      html("button", { onclick: () => leave() }, messages.playFromHere),
      moveCount > 0 && html("button", { onclick: () => leave(startAfresh) }, messages.sameSeed),
      iconButton(closeIcon, messages.myGame, () => leave(goHome)),
    ),
  );
  const leave = (then?: () => void) => {
    close();
    forgetLink();
    then?.();
  };
  signal.addEventListener("abort", () => clearInterval(timer));
  game.addEventListener(
    "game-change",
    ({ detail: { cause } }) => {
      if (cause === "undo" || cause === "redo" || cause === "seek") show();
      else close();
    },
    { signal },
  );
  show();
}

/** Shows a copy of the running game, from the position after `index` moves. */
export async function watchReplay(site: Site, index = 0): Promise<void> {
  await site.controller.run(async (session) => {
    await session.load(session.engine.record(), { visit: true });
    session.seek(index);
  });
  showReplay(site);
}
