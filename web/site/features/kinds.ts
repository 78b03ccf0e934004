// What the chip opens: the choice of rules and size.
import { html } from "lit-html";
import { boardSizes, usualGoalOf } from "../../engine/arguments.ts";
import { ruleSets } from "../../engine/boundary.ts";
import type { Rules } from "../../engine/types.ts";
import type { Site } from "../shared/site.ts";
import { note } from "../shared/widgets.ts";

export function kinds({ element, page, sheet, t }: Site): Promise<void> {
  const choose = (change: { rules: Rules } | { boardSize: number }) => {
    sheet.close();
    Object.assign(element, change);
    page.handle.focusBoard();
  };
  const rulesOf = (rules: Rules) =>
    html`<button class="option rule-set" aria-pressed=${rules === element.state?.rules}
      @click=${() => choose({ rules })}>${t(rules)} <span>${t(`${rules}About`)}</span></button>`;
  const sizeOf = (size: number) =>
    html`<button class="option" aria-pressed=${size === element.state?.board.length}
      @click=${() => choose({ boardSize: size })}>
      ${size}×${size} <small>${t("goal", { goal: usualGoalOf(size) })}</small>
    </button>`;
  const content = () =>
    html`${ruleSets.map(rulesOf)}
      <div class="sizes" role="group" aria-label=${t("size")}>${boardSizes().map(sizeOf)}</div>
      ${note(t("aboutKinds"))}`;
  return sheet.show({ title: () => t("kinds"), content });
}
