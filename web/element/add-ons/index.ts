// The element's rarer features. Each is a script of its own, which is fetched when it is first needed.

import { unlessFault } from "../../engine/errors.ts";
import { atNextChance, lazy } from "../../engine/waiting.ts";
import { partsOf } from "../../words/languages.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Scene, Updated } from "../scene.ts";

export const scripts = {
  celebrations: lazy(() => import("./celebrations.ts")),
  coaching: lazy(() => import("./coaching.ts")),
  faces: lazy(() => import("./faces.ts")),
  hints: lazy(() => import("./hints.ts")),
  ownLanguage: lazy(() => import("./own-language.ts")),
  replayControl: lazy(() => import("./replay-control.ts")),
  rulesChoice: lazy(() => import("./rules-choice.ts")),
  sounds: lazy(() => import("./sounds.ts")),
  tapToPlay: lazy(() => import("./tap-to-play.ts")),
};

export type AddOnName = keyof typeof scripts;
export type AddOn<Name extends AddOnName> = ReturnType<
  Awaited<ReturnType<(typeof scripts)[Name]>>["attach"]
>;

/** Those of one element, for as long as it is in one page. */
export class AddOns {
  readonly #scene: Scene;
  readonly #attached = new Map<AddOnName, object>();
  /** Those that the options ask for, and that have not come yet. */
  readonly #awaited = new Set<AddOnName>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** There is none if the element has left its page meanwhile. */
  async get<Name extends AddOnName>(name: Name): Promise<AddOn<Name> | undefined> {
    const words =
      name === "coaching" || name === "hints" ? this.#scene.voice.translator.loadRest() : undefined;
    const [{ attach }] = await Promise.all([scripts[name](), words]);
    if (this.#scene.signal.aborted) return undefined;
    if (!this.#attached.has(name)) this.#attached.set(name, attach(this.#scene));
    return this.#attached.get(name) as AddOn<Name>;
  }

  /** Fetches those that the options ask for, and tells all of the change. */
  update(options: Options): void {
    const { voice } = this.#scene;
    const { mainLocale, locale } = voice.translator;
    const asked = {
      coaching: options.coached,
      faces: voice.tiles,
      ownLanguage: partsOf(mainLocale).code !== partsOf(locale).code,
      replayControl: shows(options, "replay"),
      sounds: options.sound,
      tapToPlay: options.tapToPlay,
    };
    for (const [name, isAsked] of Object.entries(asked) as [AddOnName, unknown][]) {
      if (!isAsked) this.#awaited.delete(name);
      if (this.#attached.has(name)) this.#tell(name);
      else if (isAsked && !this.#awaited.has(name)) this.#fetch(name);
    }
  }

  async #tell(name: AddOnName): Promise<void> {
    ((await this.get(name)) as Updated)?.update?.(this.#scene.panel.options);
  }

  /** The first failure is told. After that it is tried quietly, until it comes. */
  #fetch(name: AddOnName): void {
    const { voice, signal } = this.#scene;
    const text = name === "coaching" ? "noCoach" : "noPart";
    const bring = async () => {
      if (!this.#awaited.has(name)) return;
      await this.#tell(name).catch((error) => {
        atNextChance(() => bring().then(() => voice.withdrawFailure(text), unlessFault), signal);
        throw error;
      });
    };
    this.#awaited.add(name);
    voice.attempt(
      () =>
        text === "noCoach"
          ? voice.waitFor(bring(), { text: () => voice.t("fetchingCoach") })
          : bring(),
      undefined,
      { text },
    );
  }
}
