// A hint on the board, for the element's button and the page's alike.
import { directions } from "../engine/boundary.ts";
import type { Direction, GameState, Hint } from "../engine/types.ts";
import { adoptStyles, html, icon } from "../ui/dom.ts";
import { arrowIcon } from "../ui/icons.ts";
import css from "./hint.css";
import type { Notice, Voice } from "./inside.ts";

export interface Hinted extends HTMLElement {
  readonly state: GameState | null;
  hint(): Promise<Hint>;
}

/** To one decimal. A worth is never rounded up to 100%, and a cost never down to 0. */
export const percent = (share: number, round = Math.floor) => `${round(share * 1000) / 10}%`;

/** Lays the four directions over the edges of the board, until the position changes. */
export function showValues(
  game: Hinted,
  voice: Voice,
  { direction, values }: Hint,
  played?: Direction,
): void {
  const { t } = voice;
  const square = game.shadowRoot?.querySelector(".square") as Element;
  adoptStyles(square, css);
  square.querySelector(".compass")?.remove();
  // Only on 4×4 is there room for labels between the numbers. Other boards get a line of text.
  const roomy = game.state?.board.length === 4;
  const worthOf = (way: Direction) => percent(values[way] ?? 0);
  const possible = directions.filter((way) => values[way] !== null);
  const shown = possible.filter((way) => roomy || way === direction || way === played);
  const points = shown.map((way) => {
    const role = way === direction ? "best" : way === played ? "played" : "";
    return html("span", { class: `${way} ${role}` }, icon(arrowIcon), roomy && worthOf(way));
  });
  const compass = html(
    "div",
    { class: roomy ? "compass" : "compass small", "aria-hidden": "true" },
    ...points,
  );
  square.append(compass);
  game.addEventListener("game-change", () => compass.remove(), { once: true });

  const text = () => {
    const others = possible.filter((way) => way !== direction);
    const worths = others.map((way) => t("worth", { direction: t(way), worth: worthOf(way) }));
    return [t("hintIs", { direction: t(direction as Direction) }), ...worths].join(" ");
  };
  if (roomy) voice.say(text());
  else voice.notify({ text });
}

const failures = new WeakMap<Voice, Notice>();

/** The first use downloads the coach, which can take a while, or fail. */
export async function withCoach<T>(
  voice: Voice,
  work: Promise<T>,
  retry: () => void,
): Promise<T | undefined> {
  const { t } = voice;
  const fetching = { text: () => t("fetchingCoach") };
  voice.withdraw(failures.get(voice) ?? fetching);
  const timer = setTimeout(() => voice.notify(fetching), 600);
  try {
    return await work;
  } catch (error) {
    const { name, cause } = error as Error;
    if (name === "AbortError" || cause) return undefined; // with a cause the game has refused: it is full
    const failure = {
      text: () => t("noCoach"),
      action: { label: () => t("tryAgain"), run: retry },
    };
    failures.set(voice, failure);
    voice.notify(failure);
    return undefined;
  } finally {
    clearTimeout(timer);
    voice.withdraw(fetching);
  }
}

export async function showHint(game: Hinted, voice: Voice): Promise<void> {
  if (game.state?.over) return;
  const answer = await withCoach(voice, game.hint(), () => showHint(game, voice));
  if (answer?.direction) showValues(game, voice, answer);
}
