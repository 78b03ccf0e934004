import type { GameState } from "../../element/index.ts";
import { html, icon, setLabel } from "../../ui/dom.ts";
import { pauseIcon, playIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import { showBar } from "../page/bar.ts";
import type { Site } from "../page/site.ts";

const stepMs = 260;
let shown: AbortController | undefined;

/** Controls for looking through a side game, until the player makes a move in it. */
export function replayControls({ element, game, page, t }: Site): void {
  shown?.abort();
  if (game.side()?.played !== false) return; // the player was quicker than the download
  const life = new AbortController();
  const { signal } = life;
  shown = life;
  const state = () => element.state as GameState;
  let timer: number | undefined;

  const show = () => {
    const { moveIndex, moveCount, over } = state();
    slider.value = String(moveIndex);
    counter.textContent = `${moveIndex} / ${moveCount}`;
    playOn.disabled = over;
    playOn.textContent = t("playFromHere");
    afresh.textContent = t("sameSeed");
    toggle.replaceChildren(icon(timer ? pauseIcon : playIcon));
    setLabel(toggle, t(timer ? "pause" : "play"));
    slider.setAttribute("aria-label", t("move"));
  };
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    show();
  };
  const play = () => {
    if (!state().canRedo) element.seek(0);
    timer = window.setInterval(async () => (await element.redo()) || pause(), stepMs);
    show();
  };
  const oninput = () => {
    element.seek(slider.valueAsNumber);
    pause();
  };

  const toggle = iconButton(playIcon, t("play"), () => (timer ? pause() : play()));
  const slider = html("input", { type: "range", max: state().moveCount, oninput });
  const counter = html("span", { "aria-hidden": "true" });
  const playOn = html("button", { onclick: () => life.abort() });
  const afresh = html("button", { onclick: () => game.playFromStart() });
  showBar(page, "controls", () => [toggle, slider, counter], signal);
  showBar(page, "footer", () => [playOn, afresh], signal);
  signal.addEventListener("abort", () => clearInterval(timer));
  page.onSettings(show, signal);
  game.onChange(({ cause }) => {
    if (cause === "move" || cause === "new" || cause === "load") life.abort();
    else show();
  }, signal);
  show();
}
