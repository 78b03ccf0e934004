// A card is as tall as its words. This finds it the room, where that under the board is too little.
import { viewOf } from "../../ui/dom.ts";

/** The `stack` holds the cards and the tools. `cards` is the room that they have, and `list` what they need. */
export type Boxes = [stack: HTMLElement, cards: HTMLElement, list: HTMLElement, tools: HTMLElement];

/** Each is a class of the game, and the styles say what it gives up. */
const steps = [
  "terse",
  "tight",
  "crowded",
  "bare",
  "small",
  "stacked",
  "covering",
  "overflowing",
] as const;

export function keepFitted(game: HTMLElement, boxes: Boxes, board: HTMLElement): void {
  const [stack, cards, list, tools] = boxes;
  const { classList, style } = game;
  /** A finger is down, so the board stays as it is until that is lifted. */
  let isHeld = false;
  let isOwed = false;

  const areToolsTooWide = () => tools.offsetWidth > stack.offsetWidth;
  // The cards' shadows have six of their pixels.
  const isTooTall = () =>
    list.offsetHeight > Math.max(cards.clientHeight - 5, 0) ||
    tools.offsetTop + tools.offsetHeight > stack.offsetHeight ||
    tools.offsetHeight > stack.offsetHeight;
  const take = (step: (typeof steps)[number], isNeeded = isTooTall()) =>
    classList.toggle(step, isNeeded);
  /** Raises a property by eighths from 0 to 1, until the cards fit. */
  const raise = (property: string) => {
    for (let eighths = 1; !isHeld && eighths <= 8 && isTooTall(); eighths++)
      style.setProperty(property, `${eighths / 8}`);
  };

  const fit = () => {
    const hadFocus = tools.matches(":focus-within");
    isOwed = isHeld;
    classList.remove(...steps);
    if (!isHeld) for (const property of ["--given", "--shrunk"]) style.removeProperty(property);
    take("terse", areToolsTooWide());
    take("tight");
    take("crowded");
    take("bare");
    take("small");
    take("stacked", isTooTall() && list.offsetHeight > 2 * tools.offsetHeight);
    raise("--given");
    // Only a board that is done with may be covered, and not while the coach points at it.
    take("covering", isTooTall() && game.matches(".over") && !game.querySelector(".compass"));
    raise("--shrunk");
    // Fingers and keys scroll the cards only while they need it. Otherwise a swipe there is a move.
    cards.tabIndex = take("overflowing") ? 0 : -1;
    if (hadFocus && !tools.offsetWidth) board.focus({ preventScroll: true });
  };

  // An observer must not resize what is observed, so the steps are taken in the next frame.
  const resizes = new ResizeObserver(() => {
    const hasSteps = steps.some((step) => classList.contains(step));
    if (hasSteps || isTooTall() || areToolsTooWide()) viewOf(game).requestAnimationFrame(fit);
  });
  for (const box of [game, ...boxes]) resizes.observe(box);

  const onPointer = ({ type, pointerType }: PointerEvent) => {
    isHeld = type === "pointerdown" && pointerType !== "mouse";
    if (isOwed) fit();
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel"] as const)
    game.addEventListener(type, onPointer);
}
