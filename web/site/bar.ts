import { type Child, html } from "../dom.ts";
import type { Site } from "./site.ts";

let closeShown: (() => void) | undefined;

/** A strip of controls under the board. A new one replaces the last. */
export function showBar({ game, presenter }: Site, ...children: Child[]) {
  closeShown?.();
  const bar = html("div", { slot: "footer", class: "bar" }, ...children);
  const life = new AbortController();
  const close = () => {
    if (bar.contains(document.activeElement)) presenter.panel.focusBoard();
    life.abort();
    bar.remove();
  };
  const onKey = ({ key }: KeyboardEvent) => {
    if (key === "Escape" && !document.querySelector("dialog[open]"))
      bar.querySelector<HTMLElement>("[aria-keyshortcuts=Escape]")?.click();
  };
  addEventListener("keydown", onKey, { signal: life.signal });
  closeShown = close;
  game.append(bar);
  return { close, signal: life.signal };
}
