import { html, icon, setAttribute, setLabel } from "../dom.ts";
import { type Controller, controllers } from "../element/controller.ts";
import type { Game2048 } from "../element/index.ts";
import type { Presenter } from "../element/presenter.ts";
import type { Messages } from "../messages/index.ts";
import { loadSettings, type Settings, saveSettings, withDefaults } from "./settings.ts";

/** The icon and the name that a tool has just now. */
type Look = (messages: Messages) => [picture: string, label: string];

const paces = { off: 0, fast: 0.55, normal: 1, slow: 2 };

/** The language in the address, else the first of the browser's that the game speaks. */
function automaticLanguage(): string {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wanted.find((language) => /^\s*(en|zh)\b/i.test(language)) ?? "en";
}

/** What all parts of the page share: the game, the settings and the language. */
export class Site {
  readonly game: Game2048;
  readonly controller: Controller;
  readonly presenter: Presenter;
  chosen = loadSettings();
  readonly #tools = new Map<HTMLElement, Look>();

  constructor(game: Game2048) {
    this.game = game;
    this.controller = controllers.get(game) as Controller;
    this.presenter = this.controller.presenter;
  }

  get messages(): Messages {
    return this.presenter.messages;
  }

  get settings(): Settings {
    return withDefaults(this.chosen);
  }

  choose(change: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...change };
    saveSettings(this.chosen);
    this.applySettings();
  }

  applySettings(): void {
    const { theme, language, speed, swipe, pad, noUndo } = this.settings;
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.lang = /zh/i.test(language === "auto" ? automaticLanguage() : language) ? "zh-Hans" : "en";
    Object.assign(this.game, { theme, swipeThreshold: swipe, noUndo });
    this.controller.setPace(paces[speed]);
    this.presenter.panel.showPad(pad);
    this.showTools();
  }

  showTools(): void {
    for (const [button, look] of this.#tools) {
      const [picture, label] = look(this.messages);
      setAttribute(button.querySelector("path") as Element, "d", picture);
      setLabel(button, label);
    }
  }

  /** Puts a button beside the scores. */
  addTool(look: Look, onclick: () => void): void {
    const button = html("button", { slot: "tools", class: "tool", onclick }, icon(""));
    this.#tools.set(button, look);
    this.game.append(button);
  }

  /** Runs something from the part of the page that is fetched on demand. */
  use(action: (extras: typeof import("./extras.ts")) => unknown): void {
    import("./extras.ts").then(action, () =>
      this.presenter.notify((m) => m.needsReload, "position"),
    );
  }
}
