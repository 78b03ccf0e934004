import { html, setText } from "../../ui/dom.ts";
import { tileWithFace } from "../../ui/tiles.ts";
import { sentences, withStop } from "../../words/format.ts";
import type { Tiles } from "../api/types.ts";
import type { News } from "./news.ts";

/** Shows the game's news, and under a result the next steps. */
export class NewsCard {
  readonly root: HTMLElement;
  readonly #message = html("p", { class: "message", part: "message" });
  readonly #highlight = html("p", { class: "highlight" });
  readonly #facts = html("p", { class: "facts" });
  readonly #words = html("div", { class: "words" }, this.#message, this.#highlight, this.#facts);
  #tile: number | undefined;

  constructor(...afterResult: HTMLElement[]) {
    this.root = html("div", { class: "news" }, this.#words, ...afterResult);
  }

  /** For a screen reader. */
  get text(): string {
    const lines = [...this.#words.children].map(({ textContent }) => textContent);
    return sentences(...lines.map(withStop));
  }

  show({ message, highlight, facts = "", tile, isWin = false }: News, tiles: Tiles | null): void {
    this.root.classList.toggle("card", facts !== "");
    this.root.classList.toggle("won", isWin);
    setText(this.#message, message);
    setText(this.#highlight, highlight || "");
    setText(this.#facts, facts);
    if (tile === this.#tile) return;
    this.#tile = tile;
    this.root.querySelector(".tile")?.remove();
    if (tile) this.root.prepend(tileWithFace(tile, tiles));
  }
}
