import { html } from "lit-html";
import { onwardIcon } from "../../../ui/icons.ts";
import { colorOf } from "../../../ui/tiles.ts";
import { button, type Content, icon, smallBoard } from "../../shared/widgets.ts";

/** One way to get better. */
export interface Offer {
  picture: Content;
  title: string;
  text: string;
  run?(): unknown;
}

/** Only its colours. At this size numbers cannot be read, and they would slow the screen down. */
export const boardPicture = (cells: number[]) =>
  smallBoard(cells.map((tile) => html`<i class="tile" .style="--face: ${colorOf(tile)}"></i>`));

const wordsOf = ({ picture, title, text }: Offer) =>
  html`<span class="picture" aria-hidden="true">${picture}</span><span><b>${title}</b> <span>${text}</span></span>`;

export const rowOf = (offer: Offer) =>
  offer.run
    ? html`<button class="panel offer" @click=${offer.run}>${wordsOf(offer)}${icon(onwardIcon)}</button>`
    : html`<p class="panel offer">${wordsOf(offer)}</p>`;

export const cardOf = (offer: Offer, start: string) =>
  html`<div class="panel next-step">
    <p class="offer">${wordsOf(offer)}</p>${button(start, () => offer.run?.(), "main")}
  </div>`;
