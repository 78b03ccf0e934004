import { today } from "../page/calendar.ts";
import type { Site } from "../page/site.ts";

export const daily = ({ game }: Site) => game.playDaily(today());
