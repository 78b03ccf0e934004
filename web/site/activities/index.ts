// Each kind of side game that has controls, a row in the menu, or rules of its own.
import type { SiteActivity } from "../shared/activity.ts";
import { autoplay } from "./autoplay.ts";
import { follow } from "./follow.ts";
import { lesson } from "./lesson.ts";
import { puzzle } from "./puzzle.ts";
import { replay } from "./replay.ts";

export const activities: SiteActivity[] = [autoplay, follow, lesson, puzzle, replay];
