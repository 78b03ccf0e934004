// Each kind of side game that has rules of its own, or adds anything to the page.
import type { SiteActivity } from "../shared/activity.ts";
import type { Site } from "../shared/site.ts";
import { autoplay } from "./autoplay.ts";
import { daily } from "./daily.ts";
import { follow } from "./follow.ts";
import { mistakes } from "./mistakes.ts";
import { puzzle } from "./puzzle.ts";
import { replay } from "./replay.ts";
import { rival } from "./rival.ts";
import { stage } from "./stage.ts";

export const activities: SiteActivity[] = [
  autoplay,
  daily,
  follow,
  mistakes,
  puzzle,
  replay,
  rival,
  stage,
];

/** The side game on the board, with its activity if that is one of these. */
export function sideOn({ game }: Site) {
  const side = game.session?.side;
  return { data: side?.data, activity: activities.find(({ name }) => name === side?.name) };
}
