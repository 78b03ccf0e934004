import { ruleSets } from "../../engine/boundary.ts";
import type { Timeline } from "../../engine/timeline.ts";
import type { Rules } from "../../engine/types.ts";
import { html, setAttribute, setLabel, setText } from "../../ui/dom.ts";
import { bulbIcon, restartIcon, turnBackIcon } from "../../ui/icons.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Command } from "../api/keyboard.ts";
import type { Voice } from "./voice.ts";

export type Button = (name: string, act: () => void, picture?: string) => HTMLButtonElement;

export interface Actions {
  command(command: Command): void;
  playAgain(): void;
  chooseRules(rules: Rules): void;
  newGame(): void;
  restart(): void;
  hint(): void;
}

/** The row of buttons above the board. */
export class Controls {
  readonly root: HTMLElement;
  /** Filled on demand. */
  readonly replay = html("div", { class: "replay" });
  readonly #t: Voice["t"];
  readonly #choices;
  readonly #parts;

  constructor(t: Voice["t"], button: Button, actions: Actions) {
    this.#t = t;
    this.#choices = ruleSets.map((rules) => button("choice", () => actions.chooseRules(rules)));
    this.#parts = {
      rules: html("div", { class: "rules", role: "group" }, ...this.#choices),
      undo: button("undo", () => actions.command("undo"), turnBackIcon),
      redo: button("redo", () => actions.command("redo"), turnBackIcon),
      hint: button("hint", actions.hint, bulbIcon),
      restart: button("restart", actions.restart, restartIcon),
      new: button("new", actions.newGame),
      replay: this.replay,
    };
    const slot = html("slot", { name: "controls" }, ...Object.values(this.#parts));
    this.root = html("div", { class: "controls", part: "controls" }, slot);
  }

  render(timeline: Timeline | undefined, options: Options): void {
    const { undo, redo, hint } = this.#parts;
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(undo, "aria-disabled", !timeline?.cursor);
    setAttribute(redo, "aria-disabled", timeline?.cursor === timeline?.moveCount);
    setAttribute(hint, "aria-disabled", timeline?.over ?? true);
    const rules = timeline?.rules ?? options.rules ?? ruleSets[0];
    for (const [index, choice] of this.#choices.entries()) {
      setAttribute(choice, "aria-pressed", ruleSets[index] === rules);
    }
  }

  /** Shows the chosen controls under their names. Returns how many rows they take beyond one. */
  arrange(options: Options): number {
    const [t, parts] = [this.#t, this.#parts];
    for (const [name, part] of Object.entries(parts))
      part.hidden = !shows(options, name === "redo" ? "undo" : name);
    const count = Object.values(parts).filter(({ hidden }) => !hidden).length;
    this.root.hidden = count === 0;
    setText(parts.new, t("newGame"));
    for (const name of ["undo", "redo", "hint", "restart"] as const) setLabel(parts[name], t(name));
    setAttribute(parts.rules, "aria-label", t("rules"));
    for (const [index, rules] of ruleSets.entries()) {
      setText(this.#choices[index] as Node, t(rules));
      setAttribute(this.#choices[index] as Element, "title", t(`${rules}About`));
    }
    const hasReplay = !parts.replay.hidden;
    return (
      Number(hasReplay && count > 1) + Number(!parts.rules.hidden && count - Number(hasReplay) > 4)
    );
  }
}
