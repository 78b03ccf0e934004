// The fields of the builder. Each shows one parameter of the design, and changes it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { attributes } from "../element/api/attributes.ts";
import { usualGoalOf } from "../engine/arguments.ts";
import { maxMoves, maxSeedCharacters, minGoal } from "../engine/boundary.ts";
import { type Content, field, group, toggle } from "../site/shared/widgets.ts";
import { controlsOf, type Design, leavingControls } from "./design.ts";

const goals = Array.from({ length: 16 }, (_, step) => minGoal << step);
/** A longer one would leave no room for the moves that are left. */
const longestTask = 70;
const ruleNames = { classic: "Classic", single: "Single" };
const themeNames = {
  auto: "As the page",
  light: "Light",
  dark: "Dark",
  ember: "Ember",
  contrast: "High contrast",
};
const controlNames = {
  undo: "Undo",
  hint: "Hint",
  restart: "Start over",
  new: "New Game",
  rules: "Choice of rules",
};

export class Form {
  readonly #design: Design;
  readonly #onChange: () => void;

  constructor(design: Design, onChange: () => void) {
    [this.#design, this.#onChange] = [design, onChange];
  }

  /** What is wrong with a field, if anything is. */
  get problem(): string | undefined {
    const { read, wanted } = attributes.moveLimit;
    const moves = this.#design.get("move-limit");
    if (moves && !read(moves)) return `The move limit must be ${wanted}, or empty.`;
    const words = ["howToPlay", "won", "missed"].map((key) => this.#design.get(`strings.${key}`));
    const [unknown] = words.join(" ").match(/\{(?!goal\})\w+\}/) ?? [];
    return unknown && `Your words have ${unknown}, but only {goal} stands for something.`;
  }

  task(size: number): Content {
    const goal = attributes.goal.read(this.#design.get("goal") ?? "") ?? usualGoalOf(size);
    const choose = (chosen: number) => this.#set("goal", `${chosen}`);
    const values = [...new Set([...goals, goal])];
    return group(
      field({ label: "Goal", values, chosen: goal, nameOf: String, choose }),
      this.#line("Move limit", "move-limit", "none", `${maxMoves}`.length, "numeric"),
    );
  }

  words(): Content {
    return html`${group(
      this.#line("Title", "title", "2048"),
      this.#line("Task", "strings.howToPlay", "Make {goal}.", longestTask),
      this.#line("If solved", "strings.won", "You made {goal}!"),
      this.#line("If not", "strings.missed", "No {goal} this time."),
    )}<small>In your words, {goal} stands for the goal.</small>`;
  }

  more(): Content {
    const shown = controlsOf(this.#design);
    const controls = Object.entries(controlNames).map(([name, label]) => {
      const others = shown.filter((it) => it !== name);
      const set = (isOn: boolean) =>
        this.#set("controls", [...others, isOn ? name : ""].join(" ").trim());
      const isTrap = this.#design.has("initial-board") && leavingControls.includes(name);
      return !isTrap && toggle(label, shown.includes(name), set);
    });
    return html`${group(...controls)}
      ${group(
        this.#choice("Rules", "rules", ruleNames),
        this.#choice("Theme", "theme", themeNames),
        this.#flag("Stop at the goal", "stop-at-goal"),
        this.#flag("Sound", "sound"),
        this.#flag("Wait for a tap, so that readers can scroll past", "tap-to-play"),
        this.#line("Seed", "seed", "none", maxSeedCharacters),
      )}
      <small>A seed is any word. With the same seed, everyone gets the same new tiles.</small>`;
  }

  #set(name: string, value: string | undefined): void {
    if (value === undefined) this.#design.delete(name);
    else this.#design.set(name, value);
    this.#onChange();
  }

  #line(label: string, name: string, placeholder: string, length = 200, mode?: string): Content {
    const onInput = ({ target }: Event) =>
      this.#set(name, (target as HTMLInputElement).value || undefined);
    return html`<label class="item">${label}<input placeholder=${placeholder} maxlength=${length}
      inputmode=${mode ?? nothing} .value=${live(this.#design.get(name) ?? "")} @input=${onInput}></label>`;
  }

  #flag(label: string, name: string): Content {
    return toggle(label, this.#design.has(name), (isOn) => this.#set(name, isOn ? "" : undefined));
  }

  #choice(label: string, name: string, names: Record<string, string>): Content {
    const values = Object.keys(names);
    return field({
      label,
      values,
      chosen: this.#design.get(name) ?? values[0] ?? "",
      nameOf: (value) => names[value] ?? value,
      choose: (value) => this.#set(name, value),
    });
  }
}
