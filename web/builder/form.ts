// The fields of the builder. Each shows one parameter of the design, and changes it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { attributes } from "../element/api/attributes.ts";
import { usualGoalOf } from "../engine/arguments.ts";
import { maxMoves, maxSeedCharacters, minGoal } from "../engine/boundary.ts";
import { type Content, field, group, toggle } from "../site/shared/widgets.ts";
import { siteName } from "../ui/site-name.ts";
import { controlsOf, type Design, leavingControls } from "./design.ts";
import { t, translator } from "./words.ts";

const goals = Array.from({ length: 16 }, (_, step) => minGoal << step);
/** A longer one would leave no room for the moves that are left. */
const longestTask = 70;
const placeholder = "{goal}";
const ruleNames = { classic: "classic", single: "single" } as const;
const themeNames = {
  auto: "asPage",
  light: "light",
  dark: "dark",
  ember: "ember",
  contrast: "contrast",
} as const;
const controlNames = {
  undo: "undo",
  hint: "hint",
  restart: "restart",
  new: "newGame",
  rules: "choiceOfRules",
} as const;

type Names = typeof ruleNames | typeof themeNames;

export class Form {
  readonly #design: Design;
  readonly #onChange: () => void;

  constructor(design: Design, onChange: () => void) {
    [this.#design, this.#onChange] = [design, onChange];
  }

  /** What is wrong with a field, if anything is. */
  get problem(): string | undefined {
    const { read } = attributes.moveLimit;
    const moves = this.#design.get("move-limit");
    if (moves && !read(moves)) return t("badMoveLimit", { limit: maxMoves });
    const words = ["howToPlay", "won", "missed"].map((key) => this.#design.get(`strings.${key}`));
    const [unknown] = words.join(" ").match(/\{(?!goal\})\w+\}/) ?? [];
    return unknown && t("badPlaceholder", { given: unknown, placeholder });
  }

  task(size: number): Content {
    const goal = attributes.goal.read(this.#design.get("goal") ?? "") ?? usualGoalOf(size);
    const choose = (chosen: number) => this.#set("goal", `${chosen}`);
    const values = [...new Set([...goals, goal])];
    return group(
      field({ label: t("goalField"), values, chosen: goal, nameOf: translator.nameOf, choose }),
      this.#line(t("moveLimitField"), "move-limit", t("none"), `${maxMoves}`.length, "numeric"),
    );
  }

  words(): Content {
    return html`${group(
      this.#line(t("titleField"), "title", siteName),
      this.#line(t("taskField"), "strings.howToPlay", t("aim", { goal: placeholder }), longestTask),
      this.#line(t("ifSolved"), "strings.won", t("won", { goal: placeholder })),
      this.#line(t("ifNot"), "strings.missed", t("missed", { goal: placeholder })),
    )}<small>${t("aboutPlaceholder", { placeholder })}</small>`;
  }

  more(): Content {
    const shown = controlsOf(this.#design);
    const controls = Object.entries(controlNames).map(([name, label]) => {
      const others = shown.filter((it) => it !== name);
      const set = (isOn: boolean) =>
        this.#set("controls", [...others, isOn ? name : ""].join(" ").trim());
      const isTrap = this.#design.has("initial-board") && leavingControls.includes(name);
      return !isTrap && toggle(t(label), shown.includes(name), set);
    });
    return html`${group(...controls)}
      ${group(
        this.#choice(t("rules"), "rules", ruleNames),
        this.#choice(t("theme"), "theme", themeNames),
        this.#flag(t("stopAtGoal"), "stop-at-goal"),
        this.#flag(t("sound"), "sound"),
        this.#flag(t("waitForTap"), "tap-to-play"),
        this.#line(t("seedField"), "seed", t("none"), maxSeedCharacters),
      )}
      <small>${t("aboutSeed")}</small>`;
  }

  #set(name: string, value: string | undefined): void {
    if (value === undefined) this.#design.delete(name);
    else this.#design.set(name, value);
    this.#onChange();
  }

  #line(label: string, name: string, example: string, length = 200, mode?: string): Content {
    const onInput = ({ target }: Event) =>
      this.#set(name, (target as HTMLInputElement).value || undefined);
    return html`<label class="item">${label}<input placeholder=${example} maxlength=${length}
      inputmode=${mode ?? nothing} .value=${live(this.#design.get(name) ?? "")} @input=${onInput}></label>`;
  }

  #flag(label: string, name: string): Content {
    return toggle(label, this.#design.has(name), (isOn) => this.#set(name, isOn ? "" : undefined));
  }

  #choice(label: string, name: string, names: Names): Content {
    const values = Object.keys(names);
    return field({
      label,
      values,
      chosen: this.#design.get(name) ?? values[0] ?? "",
      nameOf: (value) => (value in names ? t(names[value as keyof Names]) : value),
      choose: (value) => this.#set(name, value),
    });
  }
}
