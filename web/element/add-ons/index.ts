// The element's rarer features. Each is a script of its own, which is fetched when it is first needed.
import { lazy } from "../../engine/waiting.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Scene, Updated } from "../scene.ts";

export const scripts = {
  celebrations: lazy(() => import("./celebrations.ts")),
  coaching: lazy(() => import("./coaching.ts")),
  faces: lazy(() => import("./faces.ts")),
  hints: lazy(() => import("./hints.ts")),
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

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** There is none if the element has left its page meanwhile. */
  async get<Name extends AddOnName>(name: Name): Promise<AddOn<Name> | undefined> {
    const { attach } = await scripts[name]();
    if (this.#scene.signal.aborted) return undefined;
    if (!this.#attached.has(name)) this.#attached.set(name, attach(this.#scene));
    return this.#attached.get(name) as AddOn<Name>;
  }

  /** Fetches those that the options ask for, and tells all of the change. */
  update(options: Options): void {
    const { voice, panel } = this.#scene;
    const asked = {
      coaching: options.coached,
      faces: voice.tiles,
      replayControl: shows(options, "replay"),
      sounds: options.sound,
      tapToPlay: options.tapToPlay,
    };
    for (const [name, isAsked] of Object.entries(asked) as [AddOnName, unknown][]) {
      if (!isAsked && !this.#attached.has(name)) continue;
      voice.attempt(async () => ((await this.get(name)) as Updated)?.update?.(panel.options));
    }
  }
}
