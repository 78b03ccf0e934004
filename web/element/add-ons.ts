// What only some hosts ask for. It is fetched on demand, and each part lives while it is wanted and the game is in a page.

import type { GameState } from "../engine/types.ts";
import type { Advice } from "../game/game.ts";
import { adoptStyles, html, setText } from "../ui/dom.ts";
import { en } from "../ui/words/en.ts";
import { en as hintEn } from "../ui/words/hint-en.ts";
import { type Options, shows } from "./attributes.ts";
import { paintFaces } from "./faces.ts";
import { showHint } from "./hint.ts";
import type { Presenter } from "./presenter.ts";
import { fillReplay } from "./replay.ts";
import css from "./tap-to-play.css";
import { watchTaps } from "./tap-to-play.ts";
import type { Strings } from "./types.ts";
import type { Painter } from "./wasm.ts";

export interface Host extends HTMLElement {
  readonly state: GameState | null;
  readonly ready: Promise<void>;
  seek(index: number): Promise<void>;
  redo(): Promise<boolean>;
}

function warnOfUnknown(strings: Strings): void {
  for (const [key, text] of Object.entries(strings)) {
    const isKnown = Object.hasOwn({ ...en, ...hintEn }, key) && typeof text === "string";
    if (!isKnown && text !== undefined)
      console.warn(`<game-2048> ignores strings.${key}: expected text for a documented key.`);
  }
}

export class AddOns {
  /** Whether touches are left to the page until the board is tapped. */
  waiting = false;
  painter: Painter | undefined;
  readonly #host: Host;
  readonly #presenter: Presenter;
  readonly #onChange: () => void;
  readonly #running = new Map<string, { wanted: unknown; life: AbortController }>();
  readonly #invitation = html("p", { class: "invitation", "aria-hidden": "true" });
  #showReplay: (() => void) | undefined;

  constructor(host: Host, presenter: Presenter, onChange: () => void) {
    this.#host = host;
    this.#presenter = presenter;
    this.#onChange = onChange;
  }

  /** Without options, all stop. */
  update(options: Options | undefined): void {
    const { panel, tiles, strings } = this.#presenter;
    this.#keep("strings", strings, () => warnOfUnknown(strings ?? {}));
    this.#keep("taps", options?.tapToPlay && !options.readonly, (signal) => {
      const wait = (waiting: boolean) => {
        this.waiting = waiting;
        panel.root.classList.toggle("waiting", waiting);
        this.#onChange();
      };
      adoptStyles(panel.root, css);
      panel.stage.square.append(this.#invitation);
      watchTaps(this.#host, wait, signal);
      signal.addEventListener("abort", () => wait(false));
    });
    this.#keep("faces", options && tiles, (signal) => {
      const show = (painter?: Painter) => {
        this.painter = painter && ((...args) => painter(...args)); // a new one, to be painted anew
        this.#onChange();
      };
      signal.addEventListener("abort", () => show());
      const fail = (url: string) =>
        this.#presenter.report("picture", `A tile's picture could not be loaded: ${url}`);
      paintFaces(tiles ?? {}, { root: panel.root, show, fail }, signal);
    });
    this.#keep("replay", options && shows(options, "replay"), async (signal) => {
      await this.#host.ready.catch(() => {});
      if (!signal.aborted)
        this.#showReplay = fillReplay(panel.controls.replay, this.#host, this.#presenter, signal);
    });
    this.#showReplay?.();
    setText(this.#invitation, this.#presenter.t("tapToPlay"));
  }

  hint(advise: () => Promise<Advice>): void {
    showHint(this.#host, this.#presenter, advise);
  }

  #keep(name: string, wanted: unknown, start: (signal: AbortSignal) => unknown): void {
    const running = this.#running.get(name);
    if ((running?.wanted || undefined) === (wanted || undefined)) return;
    running?.life.abort();
    const life = new AbortController();
    this.#running.set(name, { wanted, life });
    if (wanted) start(life.signal);
  }
}
