import { adoptStyles, html, setText, viewOf } from "../../ui/dom.ts";
import type { Canvas } from "../board/canvas.ts";
import type { Panel } from "../panel/panel.ts";
import css from "./tap-to-play.css";

/**
 * Leaves touches to the page until the board is tapped: at first, after a touch elsewhere, and once
 * the game has left the screen. A mouse or a key needs no tap.
 */
export class TapToPlay {
  readonly #invitation = html("p", { class: "invitation", "aria-hidden": "true" });
  readonly #wait: (waiting: boolean) => void;
  #isOn = false;

  constructor(host: HTMLElement, panel: Panel, canvas: Canvas, signal: AbortSignal) {
    const wait = (waiting: boolean) => {
      panel.root.classList.toggle("waiting", waiting && this.#isOn);
      canvas.configure({ waiting: waiting && this.#isOn });
    };
    this.#wait = wait;
    adoptStyles(panel.root, css);
    panel.board.square.append(this.#invitation);
    const onPointer = (event: PointerEvent) => {
      const isInside = event.composedPath().includes(host);
      if (!isInside || event.pointerType === "mouse") wait(!isInside);
    };
    const { document, IntersectionObserver } = viewOf(host);
    document.addEventListener("pointerdown", onPointer, { capture: true, signal });
    for (const type of ["click", "keydown"])
      host.addEventListener(type, () => wait(false), { signal });
    const sightings = new IntersectionObserver((all) => all.at(-1)?.isIntersecting || wait(true));
    sightings.observe(host);
    signal.addEventListener("abort", () => {
      sightings.disconnect();
      this.#invitation.remove();
      wait(false);
    });
  }

  update(isOn: boolean, invitation: string): void {
    setText(this.#invitation, invitation);
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.#wait(true);
  }
}
