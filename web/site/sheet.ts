import { type Child, html, icon } from "../dom.ts";
import { closeIcon } from "../element/panel.ts";
import type { Messages } from "../messages/index.ts";
import type { Site } from "./site.ts";

export interface View {
  title(messages: Messages): string;
  content(sheet: Sheet): Child[] | Promise<Child[]>;
}

export const iconButton = (picture: string, label: string, onclick: () => void) =>
  html("button", { class: "tool", "aria-label": label, title: label, onclick }, icon(picture));

/** The one dialog. It shows a view at a time, with a way back to the first. */
export class Sheet {
  readonly site: Site;
  readonly #home: View;
  readonly #dialog: HTMLDialogElement;
  readonly #status = html("p", { class: "status", role: "status" });
  #leaving = new AbortController();

  constructor(site: Site, home: View) {
    this.site = site;
    this.#home = home;
    this.#dialog = html("dialog", {
      slot: "dialog",
      "aria-labelledby": "sheet-title",
      // Only the backdrop counts as the dialog itself, since its children cover it.
      onclick: ({ target }: Event) => target === this.#dialog && this.close(),
      onclose: () => {
        this.#leaving.abort();
        this.#dialog.remove();
      },
    });
  }

  /** Aborts when the present view goes away. */
  get signal(): AbortSignal {
    return this.#leaving.signal;
  }

  /** `focus` selects what gets the focus, in place of the title. */
  async show(view: View, focus = "h2"): Promise<void> {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const content = await view.content(this);
    const { messages } = this.site;
    const title = html("h2", { id: "sheet-title", tabindex: -1 }, view.title(messages));
    const back =
      view !== this.#home &&
      iconButton("m14 6-6 6 6 6", messages.back, () => this.show(this.#home));
    const close = iconButton(closeIcon, messages.close, () => this.close());
    const body = html("div", { class: "content" }, ...content);
    if (!body.querySelector("button, select")) body.tabIndex = 0; // so that keys can scroll it
    this.say("");
    this.#dialog.replaceChildren(
      html("div", { class: "heading" }, back, title, close),
      body,
      this.#status,
    );
    if (!this.#dialog.open) {
      this.site.game.append(this.#dialog);
      this.#dialog.showModal();
    }
    this.#dialog.querySelector<HTMLElement>(focus)?.focus();
  }

  say(...content: (Node | string)[]): void {
    this.#status.replaceChildren(...content);
  }

  close(): void {
    this.#dialog.close();
  }
}
