import { html, icon, setLabel } from "../dom.ts";
import type { GameState } from "../element/types.ts";
import { forgetLink } from "./address.ts";
import { showBar } from "./bar.ts";
import { iconButton } from "./sheet.ts";
import type { Site } from "./site.ts";

const stepMs = 260;
const playIcon = "M8 5v14l11-7z";
const pauseIcon = "M9 5v14M15 5v14";

let watchingForTakeover = new AbortController();

/** The first move in a visited game displaces the player's own, so say where that went. */
export function explainTakeover({ game, controller, presenter }: Site): void {
  watchingForTakeover.abort();
  watchingForTakeover = new AbortController();
  game.addEventListener(
    "game-change",
    ({ detail: { cause } }) => {
      if (cause === "undo" || cause === "redo" || cause === "seek") return;
      watchingForTakeover.abort();
      if (cause === "move")
        controller.run(
          ({ own }) => own || presenter.notify((messages) => messages.tookOver, "game"),
        );
    },
    { signal: watchingForTakeover.signal },
  );
}

/** Controls for the game that is being visited. A move by the player takes it over. */
export function showReplay(site: Site): void {
  const { game, controller, messages } = site;
  const state = () => game.state as GameState;
  const { moveCount } = state();
  let timer: number | undefined;

  const show = () => {
    scrubber.value = String(state().moveIndex);
    counter.textContent = `${state().moveIndex} / ${moveCount}`;
    playOn.disabled = state().over;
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

  const toggle = iconButton(playIcon, messages.play, () => (timer ? pause() : play()));
  const scrubber = html("input", {
    type: "range",
    max: moveCount,
    "aria-label": messages.move,
    oninput: scrub,
  });
  const playOn = html("button", { onclick: () => leave() }, messages.playFromHere);
  const counter = html("span", { "aria-hidden": "true" });
  const { close, signal } = showBar(
    site,
    html("small", {}, messages.watching),
    moveCount > 0 && html("div", {}, toggle, scrubber, counter),
    html(
      "div",
      {},
      playOn,
      moveCount > 0 && html("button", { onclick: () => leave(startAfresh) }, messages.sameSeed),
      myGameButton(site),
    ),
  );
  const leave = (then?: () => void) => {
    close();
    forgetLink();
    then?.();
  };
  signal.addEventListener("abort", () => clearInterval(timer));
  explainTakeover(site);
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

/** Shows a copy of the running game, by default in its present position. */
export function visit({ controller }: Site, index?: number): Promise<void> {
  return controller.run(async (session) => {
    await session.load(session.engine.record(), { visit: true });
    session.seek(index ?? session.status.cursor);
  });
}

/** Ends a visit. */
export function myGameButton({ controller, messages }: Site): HTMLElement {
  const onclick = () => {
    forgetLink();
    controller.run((session) => session.resume({}));
  };
  return html("button", { onclick, "aria-keyshortcuts": "Escape" }, messages.myGame);
}

export async function watchReplay(site: Site): Promise<void> {
  await visit(site, 0);
  showReplay(site);
}
