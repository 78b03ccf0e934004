// The element's rarer features. This script is fetched when the first of them is needed.
import loadReader from "asset:reader.wasm";
import { readForeign } from "../engine/foreign.ts";
import type { GameState } from "../engine/types.ts";
import type { Advice, Waiting } from "../game/game.ts";
import type { Change } from "../game/session.ts";
import { adoptStyles } from "../ui/dom.ts";
import { scrubber } from "../ui/scrubber.ts";
import { type Options, shows } from "./api/attributes.ts";
import { emit } from "./api/reporter.ts";
import type { Strings, Tiles } from "./api/types.ts";
import type { Canvas } from "./board/canvas.ts";
import { paintFaces } from "./board/faces.ts";
import type { Painter } from "./board/wasm.ts";
import { celebrate } from "./overlays/celebrations.ts";
import { hearTaps, type Picker, pickCell } from "./overlays/cell-picker.ts";
import { type Marks, showCompass } from "./overlays/compass.ts";
import { showHint } from "./overlays/hint.ts";
import { TapToPlay } from "./overlays/tap-to-play.ts";
import type { Panel } from "./panel/panel.ts";
import replayCss from "./panel/replay.css";
import type { Voice } from "./panel/voice.ts";
import { Sounds } from "./sounds.ts";
import { coachWords, en } from "./words/en.ts";

export { migrate, readNewGame } from "../game/extras.ts";
export { hintOf, verdictOf } from "./words/reasons.ts";
export { coachWords };

/** As much of the element's public face as these features use. */
export interface Host extends HTMLElement {
  readonly state: GameState | null;
  readonly ready: Promise<void>;
  seek(index: number): Promise<void>;
  redo(): Promise<boolean>;
}

export const recordOf = (replay: string | Blob) => readForeign(replay, loadReader);

export function warnOfStrings(strings: Strings): void {
  for (const [key, text] of Object.entries(strings)) {
    const isKnown = Object.hasOwn(en, key) || Object.hasOwn(coachWords, key);
    if (text === undefined || (isKnown && typeof text === "string")) continue;
    console.warn(`<game-2048> ignores strings.${key}: expected text for a documented key.`);
  }
}

export class Extras {
  readonly sounds: Sounds;
  readonly #host: Host;
  readonly #voice: Voice;
  readonly #panel: Panel;
  readonly #canvas: Canvas;
  readonly #signal: AbortSignal;
  #tapToPlay: TapToPlay | undefined;
  #replay: ReturnType<typeof scrubber> | undefined;
  #faces: { tiles: Tiles | null; life?: AbortController } = { tiles: null };

  /** `signal` aborts when the element leaves its page. */
  constructor(host: Host, voice: Voice, panel: Panel, canvas: Canvas, signal: AbortSignal) {
    [this.#host, this.#voice, this.#panel, this.#canvas] = [host, voice, panel, canvas];
    this.#signal = signal;
    this.sounds = new Sounds(host, signal);
    signal.addEventListener("abort", () => this.#faces.life?.abort());
  }

  /** Takes in changed attributes, tiles and words. */
  update(options: Options): void {
    const { t, tiles } = this.#voice;
    this.sounds.turn(options.sound ?? false);
    if (options.tapToPlay) {
      this.#tapToPlay ??= new TapToPlay(this.#host, this.#panel, this.#canvas, this.#signal);
    }
    this.#tapToPlay?.update(Boolean(options.tapToPlay && !options.readonly), t("tapToPlay"));

    if (shows(options, "replay") && !this.#replay) {
      this.#replay = scrubber(this.#host, t, this.#signal);
      adoptStyles(this.#panel.root, replayCss);
      this.#panel.controls.replay.replaceChildren(...this.#replay.parts);
      this.#host.ready.then(this.#replay.show, () => {});
    }
    if (shows(options, "replay")) this.#replay?.show();
    else this.#replay?.pause();

    if (tiles !== this.#faces.tiles) this.#paint(tiles);
  }

  /** `cell` is that of a new top tile, on a board of `size` rows. */
  celebrate({ points = 0, best = false }: Change, cell: number | undefined, size: number): void {
    celebrate(this.#panel, { points, best, cell, size }, this.#canvas.pace);
  }

  /** `note` is said after the advice. */
  showHint(advise: (waiting: Waiting) => Promise<Advice>, note = () => ""): Promise<void> {
    const mark = (marks: Marks) => this.showCompass(marks);
    return showHint({ host: this.#host, voice: this.#voice, mark, advise, note });
  }

  showCompass(marks: Marks): void {
    showCompass(this.#host, this.#panel.board.square, marks, this.#host.state?.board.length ?? 0);
  }

  pickCell(picker: Picker, signal: AbortSignal): void {
    pickCell(this.#panel.board.square, picker, signal);
  }

  hearTaps(onTap: (cell: number) => void, signal: AbortSignal): void {
    hearTaps(this.#panel.board, this.#host.state?.board.length ?? 0, onTap, signal);
  }

  #paint(tiles: Tiles | null): void {
    const life = new AbortController();
    const show = (painter?: Painter) => this.#canvas.configure({ painter });
    const fail = (url: string) => {
      const message = `A tile's picture could not be loaded: ${url}`;
      emit(this.#host, "game-error", { cause: "picture", message });
    };
    this.#faces.life?.abort();
    this.#faces = { tiles, life };
    if (tiles) paintFaces(tiles, { root: this.#panel.root, show, fail }, life.signal);
    else show();
  }
}
