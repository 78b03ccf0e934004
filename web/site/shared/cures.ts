import type { Habit } from "../../engine/boundary.ts";
import type { Report } from "../../game/review.ts";
import { html, icon } from "../../ui/dom.ts";
import { onwardIcon } from "../../ui/icons.ts";
import type { Site } from "./site.ts";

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
export function cureOf({ page, t }: Site, habit: Habit, review?: Report): HTMLElement {
  const onclick = () => page.go("course", { habit, review });
  const label = t("practise", { chapter: t(cures[habit]) });
  return html("button", { class: "item cure", onclick }, label, icon(onwardIcon));
}
