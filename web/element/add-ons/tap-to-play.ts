import { adoptStyles, html, setText, viewOf } from "../../ui/dom.ts";
import type { Scene, Updated } from "../scene.ts";
import css from "./tap-to-play.css";

/**
 * Leaves touches to the page until the board is tapped: at first, after a touch elsewhere, and once
 * the game has left the screen. A mouse or a key needs no tap.
 */
export function attach({ host, voice, panel, canvas, signal }: Scene): Updated {
  const invitation = html("p", { class: "invitation", "aria-hidden": "true" });
  let isOn = false;
  const wait = (waiting: boolean) => {
    panel.root.classList.toggle("waiting", waiting && isOn);
    canvas.configure({ waiting: waiting && isOn });
  };
  adoptStyles(panel.root, css);
  panel.board.square.append(invitation);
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
    invitation.remove();
    wait(false);
  });

  return {
    update({ tapToPlay = false, readonly }) {
      setText(invitation, voice.t("tapToPlay"));
      if (isOn === (tapToPlay && !readonly)) return;
      isOn = !isOn;
      wait(true);
    },
  };
}
