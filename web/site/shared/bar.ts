import { type Child, html } from "../../ui/dom.ts";
import type { Page } from "../page/page.ts";

let shown: AbortController | undefined;

/**
 * The life of the controls for one position of a side game. It ends when another game is opened, or
 * another feature asks for one.
 */
export function untilNextGame(page: Page): AbortController {
  shown?.abort();
  const life = new AbortController();
  shown = life;
  page.onChange(({ cause }) => (cause === "new" || cause === "load") && life.abort(), life.signal);
  return life;
}

/**
 * Shows a row of controls in place of the element's own, or of its message, until `signal` aborts.
 * `content` is asked again whenever a setting changes.
 */
export function showBar(
  page: Page,
  slot: "controls" | "footer",
  content: () => Child[],
  signal: AbortSignal,
): void {
  const bar = html("div", { slot, class: "bar" });
  const render = () => bar.replaceChildren(...html("div", {}, ...content()).childNodes);
  page.whileShown(render, signal);
  page.element.append(bar);
  signal.addEventListener("abort", () => {
    if (bar.contains(document.activeElement)) page.handle.focusBoard();
    bar.remove();
  });
}
