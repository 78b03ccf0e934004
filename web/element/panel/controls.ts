import type { Session } from "../../game/session.ts";
import { html, setAttribute, setLabel, setText } from "../../ui/dom.ts";
import { bulbIcon, restartIcon, turnBackIcon } from "../../ui/icons.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Command } from "../api/keyboard.ts";
import type { Voice } from "./voice.ts";

export type Button = (name: string, act: () => void, picture?: string) => HTMLButtonElement;

export interface Actions {
  command(command: Command): void;
  playAgain(): void;
  chooseKind(): void;
  newGame(): void;
  restart(): void;
  hint(): void;
}

/** The row of tools under the thumb. */
export class Controls {
  readonly root: HTMLElement;
  /** Redo stays after its last use, or one tap too many would hit the tool that takes its place. */
  hasJustRedone = false;
  readonly #t: Voice["t"];
  readonly #tools;

  constructor(t: Voice["t"], button: Button, actions: Actions) {
    const tool = (name: string, act: () => void, picture: string) => {
      const element = button(`tab ${name}`, act, picture);
      element.append(html("span"));
      return element;
    };
    this.#t = t;
    this.#tools = {
      undo: tool("undo", () => actions.command("undo"), turnBackIcon),
      redo: tool("redo", () => actions.command("redo"), turnBackIcon),
      hint: tool("hint", actions.hint, bulbIcon),
      restart: tool("restart", actions.restart, restartIcon),
    };
    const tools = [...Object.values(this.#tools), html("slot", { name: "tools" })];
    this.root = html("div", { class: "controls", part: "controls" }, ...tools);
  }

  render(session: Session | undefined, options: Options): void {
    const { undo, redo, hint } = this.#tools;
    const { cursor = 0, moveCount = 0, over = true } = session?.timeline ?? {};
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(undo, "aria-disabled", cursor === 0);
    setAttribute(hint, "aria-disabled", over || Boolean(session?.waits));
    setAttribute(redo, "aria-disabled", cursor === moveCount);
    const hasRedo = shows(options, "undo") && (cursor < moveCount || this.hasJustRedone);
    if (!hasRedo && redo.matches(":focus")) undo.focus();
    redo.toggleAttribute("hidden", !hasRedo);
  }

  /** All that no move changes. Returns whether any tool is shown. */
  arrange(options: Options): boolean {
    for (const name of ["undo", "redo", "hint", "restart"] as const) {
      const tool = this.#tools[name];
      tool.hidden = !shows(options, name);
      setText(tool.lastChild as Node, this.#t(name));
      setLabel(tool, this.#t(name));
    }
    return Object.values(this.#tools).some(({ hidden }) => !hidden);
  }
}
