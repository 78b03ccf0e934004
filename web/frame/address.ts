// The game that a frame's address describes. Anyone can write an address, so all of it stays text.
import { attributeOf, properties } from "../element/api/attributes.ts";
import type { Game2048 } from "../element/index.ts";
import { isTile, quoted } from "../engine/arguments.ts";
import { html } from "../ui/dom.ts";
import { owner } from "../ui/owner.ts";

const attributes = [...properties.map(attributeOf), "lang", "autofocus"];
const colorName = /^--game-(background|text|accent|tray|cell|tile-\d+)$/;
/** An address must not be able to name the games of another page. */
const storagePrefix = "game-2048-frame:";

/** Any property supports `var()` and its like, which could bring in a picture. No colour is a width. */
const isColor = (value: string) => CSS.supports("color", value) && !CSS.supports("width", value);

const ignore = (name: string, why: string) => console.warn(`2048 ignores ?${name}=: ${why}.`);

/** What the page's own address asks for. A link that stood in brackets may have taken the last along. */
export function ownParameters(): URLSearchParams {
  const { search } = location;
  const mayBeFromProse = window.parent === window && !search.includes("(");
  return new URLSearchParams(mayBeFromProse ? search.replace(/\)[.,;:!?]?$/, "") : search);
}

export function gameFrom(parameters: URLSearchParams): Game2048 {
  const game = document.createElement("game-2048");
  const strings: [string, string][] = [];
  const tiles = { ...owner.tiles };
  for (const [name, value] of parameters) {
    const tile = Number(name.match(/^tiles\.(\d+)$/)?.[1]);
    if (name === "storage-key") game.storageKey = value && storagePrefix + value;
    else if (attributes.includes(name)) game.setAttribute(name, value);
    else if (name === "title") game.append(html("span", { slot: "title" }, value));
    else if (name.startsWith("strings.")) strings.push([name.slice("strings.".length), value]);
    else if (isTile(tile)) tiles[tile] = value;
    else if (colorName.test(name)) {
      if (isColor(value)) game.style.setProperty(name, value);
      else ignore(name, `expected a colour, such as teal or %23008080, not ${quoted(value)}`);
    } else if (name !== "parent")
      ignore(
        name,
        `expected one of ${attributes.join(", ")}, title, strings.KEY, tiles.TILE or a colour such as --game-accent`,
      );
  }
  if (owner.name && !parameters.has("title"))
    game.append(html("span", { slot: "title" }, owner.name));
  if (strings.length > 0) game.strings = Object.fromEntries(strings);
  if (Object.keys(tiles).length > 0) game.tiles = tiles;
  return game;
}
