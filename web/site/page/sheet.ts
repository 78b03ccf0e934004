import { type Child, html } from "../../ui/dom.ts";
import { backIcon, closeIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import type { Page } from "./page.ts";

/** Both are asked again whenever a setting changes. `signal` aborts when the content goes away. */
export interface View {
  title(): string;
  content(signal: AbortSignal): Child[] | Promise<Child[]>;
}

/** The one dialog. It shows a view at a time, with a way back to the first. */
export class Sheet {
  readonly #page: Page;
  readonly #t: (key: "back" | "close") => string;
  readonly #dialog: HTMLDialogElement;
  readonly #status = html("p", { class: "status", role: "status" });
  #home: View | undefined;
  #view: View | undefined;
  #leaving = new AbortController();

  constructor(page: Page, t: (key: "back" | "close") => string) {
    this.#page = page;
    this.#t = t;
    this.#dialog = html("dialog", {
      slot: "dialog",
      "aria-labelledby": "sheet-title",
      // Only the backdrop counts as the dialog itself, since its children cover it.
      onclick: ({ target }: Event) => target === this.#dialog && this.close(),
      onclose: () => this.#dialog.open || this.close(),
    });
    page.onSettings(() => this.refresh());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  async show(view: View): Promise<void> {
    if (!this.#dialog.open) this.#home = view;
    this.#view = view;
    this.say("");
    if (await this.#render(view)) this.#dialog.querySelector("h2")?.focus();
  }

  /** Shows the view as it is now, scrolled as it was. The focus stays too, unless an id is given. */
  async refresh(focusId = document.activeElement?.id): Promise<void> {
    if (!this.#view) return;
    const controls = () => [...this.#dialog.querySelectorAll<HTMLElement>("h2, button, [name]")];
    const body = () => this.#dialog.querySelector(".content") as Element;
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    const scrolled = body()?.scrollTop ?? 0;
    if (!(await this.#render(this.#view))) return;
    body().scrollTop = scrolled;
    const named = controls().find(({ id }) => id && id === focusId);
    (named ?? controls()[focused] ?? controls()[0])?.focus({ preventScroll: true });
  }

  say(...content: (Node | string)[]): void {
    this.#status.replaceChildren(...content);
  }

  close(): void {
    this.#view = undefined;
    this.#leaving.abort();
    this.#dialog.close();
    this.#dialog.remove();
  }

  /** Resolves to false if it was overtaken. */
  async #render(view: View): Promise<boolean> {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const content = await view.content(signal);
    if (signal.aborted) return false;
    const home = this.#home as View;
    const title = html("h2", { id: "sheet-title", tabindex: -1 }, view.title());
    const back = view !== home && iconButton(backIcon, this.#t("back"), () => this.show(home));
    const close = iconButton(closeIcon, this.#t("close"), () => this.close());
    const body = html("div", { class: "content" }, ...content);
    if (!body.querySelector("button, select")) body.tabIndex = 0; // so that keys can scroll it
    const heading = html("div", { class: "heading" }, back, title, close);
    this.#dialog.replaceChildren(heading, body, this.#status);
    if (!this.#dialog.open) {
      this.#page.element.append(this.#dialog);
      this.#dialog.showModal();
    }
    return true;
  }
}
