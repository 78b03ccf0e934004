const doubleTapMs = 350;
const doubleTapPixels = 24;

/** The second half of a double tap must not hit what the first half has put under the finger. */
export function ignoreSecondTaps(): void {
  let last: { x: number; y: number; time: number; control: unknown } | undefined;
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0) return; // a key, a script or a screen reader
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = event
      .composedPath()
      .find((node) => node instanceof Element && node.matches("button, input, select, label"));
    const isEcho =
      last?.control &&
      last.control !== control &&
      !(last.control instanceof HTMLLabelElement) && // it passes its click on
      time - last.time < doubleTapMs &&
      Math.hypot(x - last.x, y - last.y) < doubleTapPixels;
    if (isEcho) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x, y, time, control };
  };
  addEventListener("click", onClick, { capture: true });
}
