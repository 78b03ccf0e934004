import { isReadRefusal } from "../../engine/errors.ts";
import { noticeableMs } from "../../engine/waiting.ts";
import { type Child, html, setText } from "../../ui/dom.ts";
import { backIcon, closeIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import type { Words } from "../../ui/words.ts";
import type { Page } from "../page/page.ts";
import type { SiteWords } from "../words/en.ts";

/** Both are asked again whenever a setting changes. `signal` aborts when the content goes away. */
export interface View {
  title(): string;
  content(signal: AbortSignal): Child[] | Promise<Child[]>;
  /** Where its back arrow leads, if not to the view that the sheet was opened with. */
  back?(): void;
  /** It follows on from the view that is shown, so no arrow leads back to that. */
  replaces?: boolean;
  /** Its content comes from the saved games. It waits for them, and follows them as they change. */
  showsGames?: boolean;
  /** What it can still show, below the news that they cannot be read. */
  withoutGames?(): Promise<Child[]>;
}

/**
 * Replaces all of `root`'s content but for a list that has the focus, which takes its twin's place.
 * An iPhone would open the picker again for a list that is put back and focused.
 */
function replaceAround(list: HTMLSelectElement, twin: HTMLSelectElement, root: Element): void {
  for (const option of twin.options) setText(list.options[option.index] as Node, option.text);
  list.selectedIndex = twin.selectedIndex;
  let [kept, next]: [Element | null, Element | null] = [list, twin];
  while (kept && next && kept !== root) {
    const siblings = [...(next.parentNode?.childNodes ?? [])];
    for (const node of [...(kept.parentNode?.childNodes ?? [])]) if (node !== kept) node.remove();
    kept.before(...siblings.slice(0, siblings.indexOf(next)));
    kept.after(...siblings.slice(siblings.indexOf(next) + 1));
    [kept, next] = [kept.parentElement, next.parentElement];
  }
}

export const reloadButton = ({ voice: { reload } }: Page) =>
  html("button", { onclick: reload.run }, reload.label());

/** The one dialog. It shows a view at a time, with a way back to the first. */
export class Sheet {
  readonly #page: Page;
  readonly #t: Words<SiteWords>;
  readonly #dialog: HTMLDialogElement;
  readonly #heading = html("div", { class: "heading" });
  readonly #body = html("div", { class: "content" });
  readonly #status = html("p", { class: "status", role: "status" });
  #home: View | undefined;
  #view: View | undefined;
  /** The view that is on the screen, while the next may be on its way. */
  #drawn: View | undefined;
  #leaving = new AbortController();

  constructor(page: Page, t: Words<SiteWords>) {
    [this.#page, this.#t] = [page, t];
    this.#dialog = html("dialog", {
      slot: "dialog",
      "aria-labelledby": "sheet-title",
      // Only the backdrop counts as the dialog itself, since its children cover it.
      onclick: ({ target }: Event) => target === this.#dialog && this.close(),
      // A held Enter must not go on to press whatever takes the place of its button.
      onkeydown: (event: KeyboardEvent) =>
        event.repeat &&
        event.target instanceof HTMLButtonElement &&
        event.key === "Enter" &&
        event.preventDefault(),
      onclose: () => this.#dialog.open || this.close(),
    });
    this.#dialog.append(this.#heading, this.#body, this.#status);
    page.whileShown(() => this.refresh());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  get scrollTop(): number {
    return this.#body.scrollTop;
  }

  set scrollTop(pixels: number) {
    this.#body.scrollTop = pixels;
  }

  async show(view: View): Promise<void> {
    if (!this.#dialog.open || (view.replaces && this.#view === this.#home)) this.#home = view;
    this.#view = view;
    this.say("");
    if (!(await this.#render(view))) return;
    this.scrollTop = 0;
    this.#dialog.querySelector("h2")?.focus();
  }

  /** Shows the view as it is now, scrolled as it was. The focus stays too, unless an id is given. */
  async refresh(focusId = document.activeElement?.id): Promise<void> {
    if (!this.#view) return;
    const controls = () => [...this.#dialog.querySelectorAll<HTMLElement>("h2, button, [name]")];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    const { scrollTop } = this;
    if (!(await this.#render(this.#view))) return;
    this.scrollTop = scrollTop;
    const named = controls().find(({ id }) => id && id === focusId);
    const next = named ?? controls()[focused] ?? controls()[0];
    if (next !== document.activeElement) next?.focus({ preventScroll: true });
  }

  say(...content: (Node | string)[]): void {
    this.#status.replaceChildren(...content);
  }

  close(): void {
    this.#view = this.#drawn = undefined;
    this.#leaving.abort();
    this.#dialog.close();
    this.#dialog.remove();
  }

  /** Resolves to false if it was overtaken. */
  async #render(view: View): Promise<boolean> {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const content = await (view.showsGames ? this.#gamesIn(view, signal) : view.content(signal));
    if (!signal.aborted) this.#draw(view, content);
    return !signal.aborted;
  }

  async #gamesIn(view: View, signal: AbortSignal): Promise<Child[]> {
    const { t, game } = this.#page;
    const wait = () => {
      if (signal.aborted || this.#drawn === view) return;
      const label = t("waitingForGames");
      this.#draw(view, [
        html("p", { role: "alert" }, label),
        html("progress", { "aria-label": label }),
      ]);
    };
    const timer = setTimeout(wait, noticeableMs);
    game.listen({ caughtUp: () => this.refresh() }, signal);
    try {
      return await view.content(signal);
    } catch (error) {
      if (!isReadRefusal(error)) throw error;
      const again = html("button", { onclick: () => this.refresh() }, t("tryAgain"));
      return [
        html("p", { role: "alert" }, t(error.refusal)),
        error.refusal === "cutOff" ? reloadButton(this.#page) : again,
        ...((await view.withoutGames?.()) ?? []),
      ];
    } finally {
      clearTimeout(timer);
    }
  }

  #draw(view: View, content: Child[]): void {
    const [{ element }, t, body, home] = [this.#page, this.#t, this.#body, this.#home as View];
    this.#drawn = view;
    const title = html("h2", { id: "sheet-title", tabindex: -1 }, view.title());
    const goBack = view.back ?? (view !== home && (() => this.show(home)));
    const back = goBack ? [iconButton(backIcon, t("back"), goBack)] : [];
    this.#heading.replaceChildren(
      ...back,
      title,
      iconButton(closeIcon, t("close"), () => this.close()),
    );

    const next = html("div", {}, ...content);
    const list = document.activeElement;
    const twin =
      list instanceof HTMLSelectElement && next.querySelector(`select[name="${list.name}"]`);
    if (twin && body.contains(list)) replaceAround(list, twin as HTMLSelectElement, body);
    else body.replaceChildren(...next.childNodes);
    // Keys can only scroll it if something in it takes the focus.
    body.tabIndex = body.querySelector("button, select") ? -1 : 0;
    if (!this.#dialog.open) element.appendChild(this.#dialog).showModal();
  }
}
