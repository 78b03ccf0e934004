// A design is the parameters of frame.html. These are the three ways to hand it on.

import { gameFrom } from "../frame/address.ts";
import { siteName } from "../ui/site-name.ts";

export type Design = URLSearchParams;

/** On a given board, either would put an ordinary game in the puzzle's place. */
export const leavingControls = ["new", "rules"];

export const firstDesign = () =>
  new URLSearchParams({
    "initial-board": "0 0 0 0/0 0 0 0/0 0 0 0/32 16 8 8",
    goal: "64",
    "move-limit": "3",
    "stop-at-goal": "",
    controls: "undo hint restart",
    seed: "class",
  });

export const controlsOf = (design: Design): string[] =>
  (design.get("controls") ?? "rules undo new").toLowerCase().match(/[^\s,]+/g) ?? [];

/** The design as its players get it. */
export function finished(design: Design): Design {
  const result = new URLSearchParams(design);
  const staying = controlsOf(design).filter((name) => !leavingControls.includes(name));
  if (design.has("initial-board")) result.set("controls", staying.join(" "));
  // The moves that are left are told right after the task.
  const task = design.get("strings.howToPlay")?.trim();
  if (task) result.set("strings.howToPlay", task.replace(/[\P{P}}]$/u, "$&."));
  return result;
}

const beside = (file: string) => new URL(file, location.href).href;

/** Whatever a sentence or a chat puts after it falls into the fragment, and changes no parameter. */
export const linkOf = (design: Design) => beside(`frame.html?${design}#play`);

/** The parameters of a link or an iframe that was made here, wherever it stands in the text. */
export const queryIn = (text: string) =>
  text
    .replaceAll("&amp;", "&")
    .match(/(?:frame|builder)(?:\.html)?(\?[^\s"'<>)#]+#?)/)?.[1]
    ?.replace(/[.,;!#]$/, "");

export function iframeOf(design: Design): string {
  const title = design.get("title") || siteName;
  const frame = Object.assign(document.createElement("iframe"), { title, width: 360, height: 560 });
  // It is never put into a page, so it fetches nothing.
  frame.src = linkOf(design);
  return frame.outerHTML;
}

export function markupOf(design: Design): string {
  const game = gameFrom(design);
  const { strings, tiles } = game;
  const lines = [`<script type="module" src="${beside("game-2048.js")}"></script>`, game.outerHTML];
  if (strings || tiles) {
    const objects = JSON.stringify({ strings, tiles }).replaceAll("<", "\\u003c");
    lines.push(
      `<script>Object.assign(document.currentScript.previousElementSibling, ${objects});</script>`,
    );
  }
  return lines.join("\n");
}
