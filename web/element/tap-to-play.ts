/**
 * Tells `onChange` whether the game waits for a tap: at first, after a touch elsewhere, and once it
 * has left the screen. A mouse or a key needs none.
 */
export function watchTaps(
  host: HTMLElement,
  onChange: (waiting: boolean) => void,
  signal: AbortSignal,
): void {
  const onPointer = (event: PointerEvent) => {
    const isInside = event.composedPath().includes(host);
    if (!isInside || event.pointerType === "mouse") onChange(!isInside);
  };
  document.addEventListener("pointerdown", onPointer, { capture: true, signal });
  for (const type of ["click", "keydown"])
    host.addEventListener(type, () => onChange(false), { signal });
  const sightings = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || onChange(true),
  );
  sightings.observe(host);
  signal.addEventListener("abort", () => sightings.disconnect());
  onChange(true);
}
