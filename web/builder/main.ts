// builder.html: makes a puzzle for frame.html, and keeps it in its own address.

import { html, nothing, render } from "lit-html";
import { attributes } from "../element/api/attributes.ts";
import partsCss from "../element/panel/parts.css";
import themesCss from "../element/panel/themes.css";
import { defaultSize } from "../engine/boundary.ts";
import { unlessFault } from "../engine/errors.ts";
import { readPosition } from "../engine/position-text.ts";
import { rowsOf } from "../engine/state.ts";
import { gameFrom, ownParameters } from "../frame/address.ts";
import { languageFor, loadSettings } from "../site/page/settings.ts";
import editorCss from "../site/shared/editor.css";
import { Editor } from "../site/shared/editor.ts";
import sheetCss from "../site/shared/sheet.css";
import { button } from "../site/shared/widgets.ts";
import { copy } from "../ui/clipboard.ts";
import { adoptStyles, setText } from "../ui/dom.ts";
import { owner } from "../ui/owner.ts";
import { siteName } from "../ui/site-name.ts";
import builderCss from "./builder.css";
import { finished, firstDesign, iframeOf, linkOf, markupOf, queryIn } from "./design.ts";
import { Form } from "./form.ts";
import { findingsOn } from "./solution.ts";
import { t, translator } from "./words.ts";

/** Typing must not start a game for each letter. */
const pauseMs = 200;
const isLocal = /^(localhost|127\.|\[::1])/.test(location.host);
const outputs = {
  link: { label: "theLink", copying: "copyLink", textOf: linkOf },
  iframe: {
    label: "theIframe",
    copying: "copyIframe",
    textOf: iframeOf,
  },
  markup: { label: "theMarkup", copying: "copyMarkup", textOf: markupOf },
} as const;

const given = ownParameters();
const design = ["initial-board", "goal", "controls"].some((it) => given.has(it))
  ? given
  : firstDesign();
const form = new Form(design, change);
const editor = new Editor(t, startingCells(), takeBoard);
let [solution, wiped]: [string, number[]?] = [""];
let [copied, opening] = [{ id: "", text: "" }, ""];
let preview: Element | undefined;
let checking = new AbortController();

function startingCells(): number[] {
  const cells = readPosition(design.get("initial-board") ?? "");
  const size = attributes.boardSize.read(design.get("board-size") ?? "") ?? defaultSize;
  return Array.isArray(cells) ? cells : Array(size ** 2).fill(0);
}

function takeBoard(lost?: number[]): void {
  const [rows, before] = [rowsOf(editor.cells), `${design}`];
  design.set("board-size", `${rows.length}`);
  design.set("initial-board", rows.map((row) => row.join(" ")).join("/"));
  if (!editor.cells.some(Boolean)) design.delete("initial-board");
  wiped = design.has("initial-board") ? undefined : (lost ?? wiped);
  if (`${design}` === before) draw();
  else change();
}

async function check(signal: AbortSignal): Promise<void> {
  preview = gameFrom(finished(design));
  preview.toggleAttribute("tap-to-play", true);
  draw();
  const show = (text: string) => {
    if (signal.aborted) return;
    solution = text;
    draw();
  };
  if (design.has("initial-board") && !editor.cells.some(Boolean)) return show(t("unreadableBoard"));
  try {
    for await (const text of findingsOn(gameFrom(finished(design)), signal)) show(text);
  } catch (error) {
    show(t("notChecked", { reason: (error as Error).message }));
  }
}

function change(): void {
  checking.abort();
  checking = new AbortController();
  const { signal } = checking;
  [solution, copied] = [form.problem ?? t("checking"), { id: "", text: "" }];
  if (!form.problem) setTimeout(() => signal.aborted || check(signal), pauseMs);
  draw();
  if (location.search !== `?${design}`) history.replaceState(null, "", `?${design}`);
}

function open({ target }: Event): void {
  const { value } = target as HTMLInputElement;
  const query = queryIn(value);
  opening = query || !value ? "" : t("notOurLink");
  draw();
  if (query) location.assign(query);
}

function outputOf(id: keyof typeof outputs, look?: string) {
  const { label, copying, textOf } = outputs[id];
  const text = textOf(finished(design));
  const copyIt = async () => {
    document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
    copied = { id, text: t((await copy(text)) ? "copied" : "copyByHand") };
    draw();
  };
  return html`<label for=${id}><small>${t(label)}</small></label>
    <textarea id=${id} rows="1" readonly .value=${text}></textarea>
    ${button(t(copying), copyIt, look)}<small role="status">${copied.id === id ? copied.text : ""}</small>`;
}

const handout = () =>
  html`${outputOf("link", "main")}
    ${isLocal ? html`<small>${t("onlyLocal")}</small>` : nothing}
    <details><summary>${t("putInPage")}</summary>${outputOf("iframe")}${outputOf("markup")}</details>`;

function draw(): void {
  const lost = wiped;
  const content = html`<section aria-label=${t("thePuzzle")}>
      <p>${t("tapCell")}</p>
      ${editor.content(nothing, nothing)}
      ${lost ? button(t("bringTilesBack"), () => editor.change(lost)) : nothing}
      ${form.task(Math.sqrt(editor.cells.length))}
      <output class="panel">${solution}</output>
      <details><summary>${t("ownWords")}</summary>${form.words()}</details>
      <details><summary>${t("buttonsAndLook")}</summary>${form.more()}</details>
    </section>
    <section>
      <h2>${t("tryAndSend")}</h2>
      <div class="trial">${preview}</div>
      ${form.problem ? nothing : handout()}
      <label for="open"><small>${t("pasteToMend")}</small></label>
      <textarea id="open" rows="1" spellcheck="false" @input=${open}></textarea>
      <small role="status">${opening}</small>
    </section>`;
  render(content, document.querySelector("main") as HTMLElement);
}

adoptStyles(document, [themesCss, partsCss, sheetCss, editorCss, builderCss].join(""));
const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => {
  document.documentElement.dataset.theme = owner.theme ?? (dark.matches ? "dark" : "light");
};
dark.addEventListener("change", followScheme);
followScheme();
translator.choose([languageFor(loadSettings()).locale]);
// Without its words it works in English.
await Promise.all([
  customElements.whenDefined("game-2048"),
  translator.loadRest().catch(unlessFault),
]);
Object.assign(document.documentElement, { lang: translator.locale, dir: t("textDirection") });
document.title = `${siteName} · ${t("builderTitle")}`;
setText(document.querySelector("h1 span") as Element, t("builderTitle"));
document.querySelector("main")?.replaceChildren();
change();
