// How to play, for someone who never has.
import { html, nothing } from "lit-html";
import { defaultGoal } from "../../engine/boundary.ts";
import { hasKeys, keysOf, mergePicture } from "../page/first-steps.ts";
import type { Site } from "../shared/site.ts";
import { button } from "../shared/widgets.ts";

export function instructions({ element, page, sheet, t }: Site): Promise<void> {
  const picture = mergePicture();
  const content = () =>
    html`${picture}
      <p><b>${t("howToPlay", { goal: element.state?.goal ?? defaultGoal })}</b></p>
      <p>${t("howToLose")}</p>
      ${hasKeys() ? keysOf(t) : nothing}${button(t("course"), () => page.open("course"))}`;
  return sheet.show({ title: () => t("instructions"), content });
}
