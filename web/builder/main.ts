// Brings the form of examples.html to life. It uses only what any page can use of the element.

import type {} from "../element/index.ts";
import { copy } from "../ui/clipboard.ts";
import { BoardField } from "./board.ts";
import { type Design, gameOf, iframeOf, linkOf, markupOf } from "./design.ts";
import { solutionOf } from "./solution.ts";

const find = <Part extends Element>(selector: string) =>
  document.querySelector(`#builder ${selector}`) as Part;

const form = find<HTMLFormElement>("form");
const copiers = document.querySelectorAll<HTMLButtonElement>("#builder button[value]");
const board = new BoardField([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 16, 8, 8], update);
const outputs = { link: linkOf, iframe: iframeOf, markup: markupOf };
/** Typing must not start a game for each letter. */
const pauseMs = 200;
let shown = new AbortController();

/** Each field has the name of its attribute, or of its key in `strings`. */
function designOf(): Design {
  const data = new FormData(form);
  const design: Design = { attributes: {}, title: `${data.get("title")}`.trim(), strings: {} };
  for (const name of ["board-size", "rules", "theme", "goal", "move-limit", "seed"]) {
    if (data.get(name)) design.attributes[name] = `${data.get(name)}`;
  }
  if (board.text) design.attributes["initial-board"] = board.text;
  design.attributes.controls = data.getAll("controls").join(" ");
  for (const flag of ["stop-at-goal", "tap-to-play", "sound"]) {
    if (data.has(flag)) design.attributes[flag] = "";
  }
  for (const key of ["howToPlay", "won", "missed"]) {
    if (data.get(key)) design.strings[key] = `${data.get(key)}`;
  }
  // The moves that are left are told right after the task.
  const { howToPlay: task } = design.strings;
  if (task) design.strings.howToPlay = task.trim().replace(/[\p{L}\d}]$/u, "$&.");
  return design;
}

function update(): void {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const solution = find<HTMLOutputElement>("output");
  const faulty = form.querySelector<HTMLInputElement>("input:invalid");
  const design = designOf();
  for (const [name, textOf] of Object.entries(outputs))
    find<HTMLTextAreaElement>(`#${name}`).value = faulty ? "" : textOf(design);
  Object.assign(find("a"), { href: linkOf(design), hidden: Boolean(faulty) });
  for (const button of copiers) {
    button.disabled = Boolean(faulty);
    button.nextElementSibling?.replaceChildren();
  }
  solution.value = faulty
    ? `${faulty.labels?.[0]?.textContent?.trim()}: ${faulty.validationMessage}`
    : "Checking…";
  if (faulty) return;
  const timer = setTimeout(async () => {
    find(".preview").replaceChildren(gameOf(design));
    const text = await solutionOf(design, signal).catch(
      (error) => `It could not be checked. ${error.message}`,
    );
    if (!signal.aborted) solution.value = text;
  }, pauseMs);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

async function copyField(button: HTMLButtonElement): Promise<void> {
  const field = find<HTMLTextAreaElement>(`#${button.value}`);
  field.select();
  const text = (await copy(field.value)) ? "Copied." : "It is selected, for you to copy.";
  button.nextElementSibling?.replaceChildren(text);
}

find(".board").replaceWith(board.root);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  if (name === "board-size") board.resize(Number(value));
  if (name !== "tile") update();
});
for (const button of copiers) button.addEventListener("click", () => copyField(button));
find<HTMLElement>("#local").hidden = !/^(localhost|127\.|\[::1])/.test(location.host);
await customElements.whenDefined("game-2048");
update();
