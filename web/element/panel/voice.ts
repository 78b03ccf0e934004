import type { Waiting } from "../../coach/types.ts";
import { isLoadFailure, isRefusal, type LoadFailure } from "../../engine/errors.ts";
import type { Direction } from "../../engine/types.ts";
import { noticeableMs } from "../../engine/waiting.ts";
import { html } from "../../ui/dom.ts";
import { nameOf } from "../../ui/tiles.ts";
import { percent } from "../../words/format.ts";
import { coachLoaders } from "../../words/generated/coach-loaders.ts";
import {
  type CoachKeys,
  type ElementKeys,
  elementWords,
  type LanguageKeys,
  languageWords,
} from "../../words/generated/en.ts";
import { firstLoaders } from "../../words/generated/first-loaders.ts";
import { Translator, type Words } from "../../words/translator.ts";
import type { Strings, Tiles } from "../api/types.ts";
import { refusalText } from "../words/explanations.ts";

/** It passes with the next change of the game. Its texts are functions, to follow the language. */
export interface Notice {
  /** A small line above the text, such as the name of a rule. */
  heading?(): string;
  text(): string;
  /** A quieter line under that. */
  detail?(): string;
  /** For what the coach says of a move. */
  tone?: "right" | "wrong" | "lesson";
  /** A button for what it suggests. */
  action?: { label(): string; run(): void };
  /** Stays until it is dismissed or replaced. */
  lasting?: boolean;
  /** It is about a file that the player waits for. It lasts, and no other card comes before it. */
  isAwaited?: boolean;
  onDismiss?(): void;
}

/** How a failure to load is told. One that is `passing` is of this position alone. */
interface Telling {
  text?: "noPart" | "noCoach";
  passing?: boolean;
}

/** For an answer of the coach. */
export const asCoach: Telling = { text: "noCoach", passing: true };

/** A wait for the coach that is shorter than this needs no word. */
const patienceMs = 600;

/** The ways to tell the player something: words, a notice under the board, and the screen reader. */
export class Voice {
  readonly translator: Translator;
  readonly t: Words<ElementKeys & LanguageKeys>;
  /** What a screen reader says. */
  readonly spoken = html("p", {
    class: "voice unseen",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  /** An installed app has no such button of its own. */
  readonly reload: NonNullable<Notice["action"]>;
  tiles: Tiles | null = null;
  strings: Strings | null = null;
  notice: Notice | undefined;
  /** While it is quiet the screen reader hears no moves, and nothing is celebrated. */
  isQuiet = false;
  /** The directive of the page's policy that has blocked a part of the game. */
  forbiddenBy: string | undefined;
  readonly #onNotice: () => void;
  /** The notice of parts that did not come, and the work that waits for them. */
  #failure: { notice: Notice; retries: (() => void)[]; text: string } | undefined;

  constructor(onNotice: () => void, page?: { translator: Translator; reload(): void }) {
    this.#onNotice = onNotice;
    this.translator = page?.translator ?? new Translator(firstLoaders, coachLoaders);
    this.translator.nameOf = this.nameOf;
    this.t = this.translator.wordsOf(elementWords, languageWords);
    this.reload = { label: () => this.t("reload"), run: page?.reload ?? (() => location.reload()) };
  }

  /** A tile's label, or its number. */
  readonly nameOf = (tile: number): string => nameOf(this.tiles, tile);

  /** The values for a text that names a direction. */
  readonly way = (way: Direction) => ({ way, direction: this.t(way) });

  /** A blocked file fails just as one does without a connection. Only this event tells them apart. */
  readonly noteViolation = (event: SecurityPolicyViolationEvent): void => {
    const isOurs = /^(wasm|blob|trusted)|-[A-Z\d]{8}\./.test(event.blockedURI);
    if (!isOurs || event.disposition === "report") return;
    this.forbiddenBy ??= event.effectiveDirective;
    this.#onNotice();
  };

  /** Names the policy if that is the cause, and otherwise gives the usual text. */
  whyNotLoaded(usual: "noPart" | "noCoach" | "noEngine" | "notServed"): string {
    return this.forbiddenBy ? this.t("forbidden", { directive: this.forbiddenBy }) : this.t(usual);
  }

  setStrings(strings: Strings | null): void {
    this.strings = strings;
    this.translator.overrides = strings ?? {};
  }

  /** False if the host has replaced the text `usual` but not `key`, which would stand beside it in another language. */
  readonly mayShow = (key: string, usual: keyof (ElementKeys & CoachKeys)): boolean =>
    !this.strings?.[usual] || key in this.strings;

  /** Takes up the first of these languages that the game has, or else English. */
  speak(wanted: readonly string[]): void {
    if (this.translator.choose(wanted)) this.attempt(() => this.translator.load());
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.#onNotice();
  }

  withdraw(notice: Notice | undefined): void {
    if (notice && this.notice === notice) this.notify(undefined);
  }

  say(text: string): void {
    this.spoken.textContent = text;
  }

  /** Runs work that may have to fetch a part of the game. If that fails, a notice offers `retry`. */
  async attempt<T>(work: () => Promise<T>, retry?: () => void, telling?: Telling) {
    try {
      return await work();
    } catch (error) {
      const again = retry ?? ((): unknown => this.attempt(work, retry, telling));
      if (this.tellOf(error as Error, again, telling)) reportError(error);
      return undefined;
    }
  }

  /** Says that a file is on its way, if that takes a while. */
  waitFor<T>(file: Promise<T>, words?: Partial<Notice>): Promise<T> {
    const notice = { text: () => this.t("loading"), isAwaited: true, ...words };
    const timer = setTimeout(() => this.notify(notice), noticeableMs);
    return file.finally(() => {
      clearTimeout(timer);
      this.withdraw(notice);
    });
  }

  /** For when what did not come has come after all, or is asked for again. */
  withdrawFailure(text: Telling["text"]): void {
    if (this.#failure?.text === text) this.withdraw(this.#failure?.notice);
  }

  /** Says what has gone wrong, unless the work was only called off. Returns whether it is a fault. */
  tellOf(error: Error, retry: () => void, telling: Telling = {}): boolean {
    if (isLoadFailure(error)) this.#tellOfMissingPart(error, retry, telling);
    else if (isRefusal(error)) {
      const action = ["newer", "cutOff"].includes(error.refusal) ? this.reload : undefined;
      this.notify({ text: () => refusalText(this.t, error.refusal, error.message), action });
    } else if (error.name !== "AbortError") {
      this.notify({ text: () => this.t("fault"), action: this.reload });
      return true;
    }
    return false;
  }

  #tellOfMissingPart(error: LoadFailure, retry: () => void, telling: Telling): void {
    const { text = "noPart", passing } = telling;
    console.error(error);
    const waiting = this.#failure?.notice === this.notice ? this.#failure?.retries : undefined;
    const retries = [...(waiting ?? []), retry];
    const tryAgain = {
      label: () => this.t("tryAgain"),
      run: () => retries.map((again) => again()),
    };
    // If the site no longer has the files of this version, only a reload can help.
    const notice =
      error.loadFailure === "gone"
        ? { text: () => this.t("outdated"), action: this.reload }
        : { text: () => this.whyNotLoaded(text), action: tryAgain, isAwaited: !passing };
    this.#failure = { notice, retries, text };
    this.notify(notice);
  }

  /** The same for a request to the coach, whose first answer waits for a long download. */
  async askCoach<T>(request: (waiting: Waiting) => Promise<T>, retry: () => void) {
    let progress = "";
    const fetching = { text: () => this.t("fetchingCoach") + progress };
    const onDownload = (share: number) => {
      // A screen reader says each step.
      progress = ` ${this.translator.number(Math.floor(10 * share) / 10, percent)}`;
      if (this.notice === fetching) this.#onNotice();
    };
    this.withdrawFailure("noCoach");
    const timer = setTimeout(() => this.notify(fetching), patienceMs);
    const answer = await this.attempt(() => request({ onDownload }), retry, asCoach);
    clearTimeout(timer);
    this.withdraw(fetching);
    return answer;
  }
}
