// Notices, the game's news, the next steps and the direction buttons compete for the room under the
// board. This decides between them.

export interface Situation {
  hasStarted: boolean;
  isOver: boolean;
  isCheering: boolean;
  /** A lasting notice is one that the next move does not end. */
  notice?: "passing" | "lasting";
  /** Whether one of the page's features has its buttons in the place of the news and the tools. */
  hasBar: boolean;
  readonly?: boolean;
  noControls?: boolean;
  /** Whether the player has turned the direction buttons on. */
  wantsPad: boolean;
}

export function underBoard(situation: Situation) {
  const { hasStarted, isOver, isCheering, hasBar, readonly, noControls, wantsPad } = situation;
  const hasButtons = !readonly && !noControls;
  // What lasts can wait its turn.
  const notice =
    situation.notice === "lasting" ? !isCheering && !hasBar : Boolean(situation.notice);
  // The buttons stay at the end, or a steady finger would land on whatever took their place.
  const pad = wantsPad ? "shown" : isOver ? "none" : "spoken";
  return {
    notice,
    news: !notice && !hasBar && (!readonly || isOver || isCheering),
    // Why a game cannot start is all that there is to see, so that notice cannot be closed.
    dismiss: notice && hasStarted,
    nextSteps: isOver && hasButtons && !notice && !hasBar,
    tools: !hasBar,
    // A screen reader keeps swipes to itself, so it has the buttons even where they are unseen.
    pad: hasButtons ? pad : "none",
  } as const;
}
