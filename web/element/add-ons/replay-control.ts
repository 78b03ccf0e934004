// The control `replay`.
import { adoptStyles } from "../../ui/dom.ts";
import { scrubber } from "../../ui/scrubber.ts";
import { shows } from "../api/attributes.ts";
import type { Scene, Updated } from "../scene.ts";
import css from "./replay-control.css";

export function attach({ host, voice, panel, signal }: Scene): Updated {
  const { parts, show, pause } = scrubber(host, voice.t, signal);
  adoptStyles(panel.root, css);
  panel.footer.replay.replaceChildren(...parts);
  host.ready.then(show, () => {});
  return { update: (options) => (shows(options, "replay") ? show() : pause()) };
}
