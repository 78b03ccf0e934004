// The control `replay`.
import { adoptStyles } from "../ui/dom.ts";
import { scrubber } from "../ui/scrubber.ts";
import type { Voice } from "./inside.ts";
import css from "./replay.css";

/** Returns a function that brings the control up to date. */
export function fillReplay(
  place: HTMLElement,
  game: Parameters<typeof scrubber>[0],
  voice: Voice,
  signal: AbortSignal,
) {
  adoptStyles(place, css);
  const { parts, show } = scrubber(game, voice.t, signal);
  place.replaceChildren(...parts);
  return show;
}
