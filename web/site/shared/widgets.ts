// What sheets and cards are made of.
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { backIcon, onwardIcon } from "../../ui/icons.ts";

/** Anything that lit-html can draw. */
export type Content = unknown;

/** These point along the text, so they turn round where that runs from right to left. */
const chevrons = [backIcon, onwardIcon];

export const icon = (path: string) =>
  html`<svg class=${chevrons.includes(path) ? "icon chevron" : "icon"} viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path} />`}</svg>`;

export const button = (label: string, onClick: () => unknown, look?: string) =>
  html`<button class=${look ?? nothing} @click=${onClick}>${label}</button>`;

/** Unlike one that is `disabled`, a button that `isOff` keeps the focus. */
export const iconButton = (picture: string, label: string, onClick: () => unknown, isOff = false) =>
  html`<button class="tool" aria-label=${label} title=${label} aria-disabled=${isOff}
    @click=${() => isOff || onClick()}>${icon(picture)}</button>`;

/** A row of a list that does something. */
export const item = (label: string, onClick: () => unknown) => button(label, onClick, "item");

/** A row of a list that leads to another view. */
export const link = (label: string, onClick: () => unknown) =>
  html`<button class="item" @click=${onClick}>${label}${icon(onwardIcon)}</button>`;

/** A row of a list that leads to another page, in a tab of its own. */
export const linkToPage = (label: string, address: string) =>
  html`<a class="item" href=${address} target="_blank">${label}${icon(onwardIcon)}</a>`;

export const group = (...rows: Content[]) =>
  html`<div class="group">${rows.map((row) => row || nothing)}</div>`;

export const note = (text: string) => html`<p><small>${text}</small></p>`;

export const progress = (label: string, share?: number) =>
  html`<progress aria-label=${label} value=${share ?? nothing}></progress>`;

export interface Choice<T> {
  label: string;
  values: readonly T[];
  chosen: T;
  nameOf(value: T): string;
  choose(value: T): void;
}

export function select<T>({ label, values, chosen, nameOf, choose }: Choice<T>) {
  const onChange = ({ target }: Event) =>
    choose(values[(target as HTMLSelectElement).selectedIndex] as T);
  const optionOf = (value: T) =>
    html`<option .selected=${live(value === chosen)}>${nameOf(value)}</option>`;
  return html`<select aria-label=${label} @change=${onChange}>${values.map(optionOf)}</select>`;
}

/** A row of a list with a choice. */
export const field = <T>(choice: Choice<T>) =>
  html`<div class="item"><span aria-hidden="true">${choice.label}</span>${select(choice)}</div>`;

export const toggle = (label: string, isOn: boolean, set: (isOn: boolean) => void) =>
  html`<label class="item">${label}<input type="checkbox" role="switch" .checked=${live(isOn)}
    @change=${() => set(!isOn)}></label>`;

export const figures = (pairs: [label: string, value: string | number][]) =>
  html`<dl class="figures">${pairs.map(
    ([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;

/** A row that asks for a file. Safari needs the hidden field to be in the page. */
export function filePicker(label: string, take: (file: File) => void) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = ""; // The same file can then be chosen again.
  };
  const pick = ({ currentTarget }: Event) =>
    ((currentTarget as Element).previousElementSibling as HTMLElement).click();
  return html`<input type="file" hidden @change=${onChange}><button class="item"
    @click=${pick}>${label}</button>`;
}

export const smallBoard = (cells: Content[]) =>
  html`<span class="small-board" .style="--size: ${Math.sqrt(cells.length)}">${cells}</span>`;
