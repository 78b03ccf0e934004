// Notices, the game's news, the next steps and the direction buttons compete for the room under the
// board. This decides between them.

export interface Situation {
  hasStarted: boolean;
  isOver: boolean;
  isCheering: boolean;
  hasNotice: boolean;
  readonly?: boolean;
  noControls?: boolean;
  /** Whether the player has turned the direction buttons on. */
  wantsPad: boolean;
}

export function underBoard(situation: Situation) {
  const { hasStarted, isOver, isCheering, hasNotice, readonly, noControls, wantsPad } = situation;
  const hasButtons = !readonly && !noControls;
  return {
    news: !hasNotice && (!readonly || isOver || isCheering),
    // Why a game cannot start is all that there is to see, so that notice cannot be closed.
    dismiss: hasNotice && hasStarted,
    nextSteps: isOver && hasButtons && !hasNotice,
    // A screen reader keeps swipes to itself, so it has the buttons even where they are unseen.
    pad: !hasButtons || isOver ? "none" : wantsPad ? "shown" : "spoken",
  } as const;
}
