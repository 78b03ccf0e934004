// What the builder's form describes, and the three ways to hand it on.

export interface Design {
  /** A flag has an empty value. */
  attributes: Record<string, string>;
  title: string;
  strings: Record<string, string>;
}

const beside = (file: string) => new URL(file, location.href).href;

export function gameOf({ attributes, title, strings }: Design): HTMLElementTagNameMap["game-2048"] {
  const game = document.createElement("game-2048");
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  if (title)
    game.append(
      Object.assign(document.createElement("span"), { slot: "title", textContent: title }),
    );
  game.strings = strings;
  return game;
}

export function linkOf({ attributes, title, strings }: Design): string {
  const words = Object.entries(strings).map(([key, text]) => [`strings.${key}`, text]);
  const parameters = { ...attributes, ...(title && { title }), ...Object.fromEntries(words) };
  return beside(`frame.html?${new URLSearchParams(parameters)}`);
}

export function iframeOf(design: Design): string {
  const title = design.title || "2048";
  const frame = Object.assign(document.createElement("iframe"), { title, width: 360, height: 480 });
  // It is never put into a page, so it fetches nothing.
  frame.src = linkOf(design);
  return frame.outerHTML;
}

export function markupOf(design: Design): string {
  const game = gameOf(design);
  const lines = [`<script type="module" src="${beside("game-2048.js")}"></script>`, game.outerHTML];
  if (Object.keys(design.strings).length > 0) {
    const strings = JSON.stringify(design.strings).replaceAll("<", "\\u003c");
    lines.push(
      `<script>document.currentScript.previousElementSibling.strings = ${strings};</script>`,
    );
  }
  return lines.join("\n");
}
