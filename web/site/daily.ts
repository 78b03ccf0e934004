import type { Site } from "./site.ts";

/** By the player's own calendar. */
function today(): string {
  const now = new Date();
  const twoDigits = (number: number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

export const dateOfDaily = (seed: string) => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];

/** Goes on with today's game, or starts it. */
export async function playDaily({ controller, presenter }: Site): Promise<void> {
  const date = today();
  const seed = `daily-${date}`;
  await controller.run(async (session) => {
    const begun = session.store
      .games()
      .find(
        ({ own, record, summary }) =>
          own &&
          record &&
          summary.seed === seed &&
          summary.rules === "classic" &&
          summary.size === 4,
      );
    if (begun) await session.reopen(begun.id);
    else session.newGame({ rules: "classic", boardSize: 4, seed });
  });
  presenter.notify((messages) => messages.dailyOf(date), "game");
}
