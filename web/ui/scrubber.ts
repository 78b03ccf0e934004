import type { State } from "../engine/types.ts";
import { stayAwake } from "./awake.ts";
import { html, icon, setLabel } from "./dom.ts";
import { pauseIcon, playIcon } from "./icons.ts";

/** The public face of a game, as far as a replay needs it. */
interface Replayable extends EventTarget {
  readonly state: State | null;
  seek(index: number): Promise<void>;
  redo(): Promise<boolean>;
}

const stepMs = 260;

/** Play or pause, a slider and a count, until `signal` aborts. `show` brings them up to date. */
export function scrubber(
  game: Replayable,
  t: (key: "play" | "pause" | "move") => string,
  signal: AbortSignal,
) {
  let playing: AbortController | undefined;

  const show = () => {
    const { moveIndex = 0, moveCount = 0 } = game.state ?? {};
    Object.assign(slider, { max: moveCount, value: moveIndex });
    slider.setAttribute("aria-label", t("move"));
    counter.textContent = `${moveIndex} / ${moveCount}`;
    counter.style.minWidth = `${2 * String(moveCount).length + 2}ch`; // so that the slider holds still
    toggle.querySelector("path")?.setAttribute("d", playing ? pauseIcon : playIcon);
    setLabel(toggle, t(playing ? "pause" : "play"));
  };
  const pause = () => {
    playing?.abort();
    playing = undefined;
    show();
  };
  const play = () => {
    if (!game.state?.canRedo) game.seek(0);
    const timer = setInterval(
      async () => ((await game.redo()) && game.state?.canRedo) || pause(),
      stepMs,
    );
    playing = new AbortController();
    playing.signal.addEventListener("abort", () => clearInterval(timer));
    stayAwake(playing.signal);
    show();
  };
  const oninput = () => {
    game.seek(slider.valueAsNumber);
    pause();
  };
  const onChange = ({ detail }: CustomEventInit) =>
    ["redo", "seek"].includes(detail.cause) ? show() : pause();

  const toggle = html(
    "button",
    { class: "tool", part: "button", onclick: () => (playing ? pause() : play()) },
    icon(playIcon),
  );
  const slider = html("input", { type: "range", oninput });
  const counter = html("span", { "aria-hidden": "true" });
  game.addEventListener("game-change", onChange, { signal });
  signal.addEventListener("abort", () => playing?.abort());
  show();
  return { parts: [toggle, slider, counter], show, play, pause };
}
