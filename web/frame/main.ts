// frame.html: the bare element, set up by the address and steered by messages.
import { attributeOf, properties } from "../element/api/attributes.ts";
import { tellParent } from "../element/api/parent.ts";
import { Game2048 } from "../element/index.ts";
import { html } from "../ui/dom.ts";
import { obeyParent } from "./commands.ts";

/** From tools/build.ts: whether this is the twin that has all its files inside it. */
declare const isSelfContained: boolean;

const attributes = [...properties.map(attributeOf), "lang", "autofocus"];
/** Anyone can write an address, so it must not be able to name the games of another page. */
const storagePrefix = "game-2048-frame:";

function gameFrom(parameters: URLSearchParams): Game2048 {
  const game = new Game2048();
  const strings: [string, string][] = [];
  for (const [name, value] of parameters) {
    if (name === "storage-key") game.storageKey = value && storagePrefix + value;
    else if (attributes.includes(name)) game.setAttribute(name, value);
    else if (name === "title") game.append(html("span", { slot: "title" }, value));
    else if (name.startsWith("strings.")) strings.push([name.slice("strings.".length), value]);
    else if (name !== "parent")
      console.warn(
        `2048 ignores ?${name}=: expected one of ${attributes.join(", ")}, title or strings.KEY.`,
      );
  }
  document.title = parameters.get("title") || document.title;
  game.strings = Object.fromEntries(strings);
  return game;
}

// From a disk or in a sandbox the page has no origin, and may not fetch its own files.
if (window.origin === "null" && !isSelfContained) {
  location.replace(`frame-standalone.html${location.search}`);
} else {
  // Without a language of its own, the game takes the browser's.
  document.documentElement.lang = navigator.language;
  const game = gameFrom(new URLSearchParams(location.search));
  document.querySelector("main")?.append(game);
  // Opened by itself, the page is the game.
  if (window.parent === window) game.focus({ focusVisible: false } as FocusOptions);
  const parent = tellParent(game);
  if (parent) obeyParent(game, parent);
}
