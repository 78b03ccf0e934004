/**
 * SDL hears only the play area. So that gets a copy of each touch on a button that lies over it, which
 * the style sheet marks by not letting the page scroll. The browser still decides what is a tap.
 */
export function passOnSwipes(area: HTMLElement, isOn: () => boolean, signal: AbortSignal): void {
  const passOn = ({ type, target, touches, changedTouches, targetTouches }: TouchEvent) => {
    const button = (target as Element).closest("button");
    if (button && isOn() && getComputedStyle(button).touchAction === "pinch-zoom")
      area.dispatchEvent(
        Object.assign(new Event(type), { touches, changedTouches, targetTouches }),
      );
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    area.parentElement?.addEventListener(type, passOn, { signal, passive: true });
}
