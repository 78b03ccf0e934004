// Two pictures that say how to play.
import { html } from "../../ui/dom.ts";
import { smallTile } from "../../ui/tiles.ts";
import type { Page } from "./page.ts";

export const hasKeys = () => matchMedia("(pointer: fine)").matches;

/** page.css lets one tile push towards the other, and their sum pop. */
export const mergePicture = () =>
  html(
    "div",
    { class: "merge", "aria-hidden": "true" },
    ...[smallTile(2), "←", smallTile(2), "=", smallTile(4)],
  );

export function keysOf(t: Page["t"]): HTMLElement {
  const lineOf = (keys: string[], does: string) =>
    html("span", {}, html("bdi", { dir: "ltr" }, ...keys.map((key) => html("kbd", {}, key))), does);
  const undo = [navigator.platform.startsWith("Mac") ? "⌘" : "Ctrl", "Z"];
  return html("p", { class: "keys" }, lineOf([..."←↑↓→"], t("slide")), lineOf(undo, t("undo")));
}
