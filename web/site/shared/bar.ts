// What a side game's controls are made of.
import { type Child, html } from "../../ui/dom.ts";
import type { Page } from "../page/page.ts";

/** Calls `show` now and after each change of the position. Its signal aborts at the next one. */
export function atEachPosition(
  page: Page,
  signal: AbortSignal,
  show: (signal: AbortSignal) => unknown,
): void {
  const showNext = oneAtATime(signal);
  page.onChange(({ cause }) => cause && !signal.aborted && show(showNext()), signal);
  show(showNext());
}

/** Gives signals, each of which aborts when the next is asked for, or with `signal`. */
export function oneAtATime(signal?: AbortSignal): () => AbortSignal {
  let life: AbortController | undefined;
  signal?.addEventListener("abort", () => life?.abort());
  return () => {
    life?.abort();
    life = new AbortController();
    if (signal?.aborted) life.abort();
    return life.signal;
  };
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
  if (signal.aborted) return;
  const bar = html("div", { slot, class: "bar" });
  const render = () => bar.replaceChildren(...html("div", {}, ...content()).childNodes);
  page.whileShown(render, signal);
  page.element.append(bar);
  signal.addEventListener("abort", () => {
    if (bar.contains(document.activeElement)) page.handle.focusBoard();
    bar.remove();
  });
}
