import { html } from "lit-html";
import type { Habit } from "../../engine/boundary.ts";
import type { Report } from "../../game/review.ts";
import { onwardIcon } from "../../ui/icons.ts";
import type { Site } from "./site.ts";
import { icon } from "./widgets.ts";

/** The chapter of the course that cures each habit. */
export const cures = {
  corner: "cornerChapter",
  lifting: "cornerChapter",
  gaps: "rowChapter",
  merges: "mergingChapter",
  order: "chainChapter",
  risks: "troubleChapter",
} as const satisfies Record<Habit, string>;

/** A row that leads to that chapter, and from there back to the review. */
export const cureOf = ({ page, t }: Site, habit: Habit, review?: Report) =>
  html`<button class="item cure" @click=${() => page.go("course", { habit, review })}>
    ${t("practise", { chapter: t(cures[habit]) })}${icon(onwardIcon)}
  </button>`;
