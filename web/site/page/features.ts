// All that the first screen does without is in one script, menu.ts. This is the way to it.
import type { Voice } from "../../element/panel/voice.ts";
import type { Rule } from "../../engine/boundary.ts";
import { unlessFault } from "../../engine/errors.ts";
import type { Game, Policy } from "../../game/game.ts";
import type { Report } from "../../game/review.ts";
import type { Session } from "../../game/session.ts";
import type { Words } from "../../words/translator.ts";
import type { Navigation } from "./history.ts";
import type { FirstWords } from "./words.ts";

/** Where a button can lead. */
export type Screen =
  | "menu"
  | "kinds"
  | "daily"
  | "calendar"
  | "learn"
  | "course"
  | "stage"
  | "fix"
  | "rule"
  | "playWithCoach"
  | "playAlone"
  | "share"
  | "hint"
  | "review"
  | "explain"
  | "setUp"
  | "openGame"
  | "recent"
  | "statistics"
  | "settings"
  | "backup";

/** What a screen is opened with. */
export interface Detail {
  /** The review to come back to. */
  review?: Report;
  rule?: Rule;
}

export interface Features {
  open(screen: Screen, detail?: Detail): unknown;
  closeSheet(): void;
  /** Takes what has been dropped or pasted. */
  receive(given: string | Blob): unknown;
  /** Each of these says one thing under the board. */
  explainAddress(): void;
  explainBoard(): void;
  offerShortSwipes(): void;
  offerOriginalsSave(): void;
  warnOfSafari(): unknown;
  /** For a page that its service worker serves, shortly after the start. */
  settleIn(): unknown;
  sides: Policy;
  navigation: Navigation;
}

/** The first screen's buttons, by which the player is told what is loading. */
const buttons: Partial<Record<Screen, keyof FirstWords>> = {
  menu: "menu",
  daily: "dailyButton",
  learn: "learn",
  hint: "hint",
  review: "review",
  share: "shareResult",
};

export class LazyFeatures {
  atHand: Features | undefined;
  /** A big tile that was made before they came, and that they may still want to mark. */
  missedTile: number | undefined;
  readonly load: () => Promise<Features>;
  readonly #game: Game;
  readonly #voice: Voice;
  readonly #t: (key: string) => string;
  /** Stands for the latest tap that waits for the script. */
  #wanted: object | undefined;

  constructor(load: () => Promise<Features>, game: Game, voice: Voice, t: Words<FirstWords>) {
    [this.#game, this.#voice, this.#t] = [game, voice, t as (key: string) => string];
    this.load = async () => {
      this.atHand = await load();
      return this.atHand;
    };
    game.listen({
      fetching: (file, part, callOff) => this.#waitFor(file, part, callOff).catch(() => {}),
    });
  }

  /** Of several taps while the script is on its way, only the last opens its screen. */
  readonly open = (screen: Screen, detail?: Detail): Promise<void> =>
    this.#voice.attempt(async () => {
      if (!this.atHand) {
        const tap = {};
        this.#wanted = tap;
        await this.#waitFor(this.load(), buttons[screen], () => {
          this.#wanted = undefined;
        });
        if (this.#wanted !== tap) return;
        this.#voice.withdrawFailure("noPart");
      }
      await this.#whenStarted((it) => it.open(screen, detail));
    });

  /** If the script does not come, the player is told. */
  use(act: (features: Features) => unknown): void {
    this.#voice.attempt(() => this.#whenStarted(act));
  }

  /** For what the game can do without. Once they are there, the features listen to it by themselves. */
  async fetchQuietly(): Promise<Features | undefined> {
    return this.load().catch(unlessFault);
  }

  /** For a job in the game's queue. */
  readonly navigation = async ({ download }: Session) => (await download(this.load)).navigation;

  /** A game that cannot start is already saying so, and has no features. */
  async #whenStarted(act: (features: Features) => unknown): Promise<void> {
    const features = await this.load();
    await this.#game.ready.catch(() => {});
    if (this.#game.session) await act(features);
  }

  #waitFor<T>(file: Promise<T>, name: string | undefined, onDismiss: () => void): Promise<T> {
    const words = name && { text: () => this.#t(name), detail: () => this.#t("loading") };
    return this.#voice.waitFor(file, { ...words, onDismiss });
  }
}
