// frame.html: the bare element, set up by the address and steered by messages.
import "../element/index.ts";
import { tellParent } from "../element/api/parent.ts";
import { chooseLanguage } from "../words/languages.ts";
import { gameFrom, ownParameters } from "./address.ts";
import { obeyParent } from "./commands.ts";

/** From tools/build.ts: whether this is the twin that has all its files inside it. */
declare const isSelfContained: boolean;

// From a disk or in a sandbox the page has no origin, and may not fetch its own files.
if (window.origin === "null" && !isSelfContained) {
  location.replace(`frame-standalone.html${location.search}`);
} else {
  // Without a language of its own, the game takes the browser's.
  document.documentElement.lang = chooseLanguage(navigator.languages).locale;
  const parameters = ownParameters();
  const game = gameFrom(parameters);
  document.documentElement.dataset.theme = game.theme; // An owner's colours go by that.
  document.title = parameters.get("title") || document.title;
  document.querySelector("main")?.append(game);
  // Opened by itself, the page is the game.
  if (window.parent === window) game.focus({ focusVisible: false } as FocusOptions);
  const parent = tellParent(game);
  if (parent) obeyParent(game, parent);
}
