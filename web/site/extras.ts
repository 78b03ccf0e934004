// All that the first screen can do without.
import { styleSheet } from "../dom.ts";
import css from "./extras.css";

document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(css)];

export { showHint } from "./hint.ts";
export { openMenu } from "./menu.ts";
export { showReplay } from "./replay.ts";
export { openReview } from "./review.ts";
