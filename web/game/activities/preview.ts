// An embed's `initial-record` or `initial-board`. It displaces nothing until the first move.
import type { Activity } from "../session.ts";

export const preview: Activity<null> = {
  name: "preview",
  isSaved: true,
  counts: true,
  newGame: (session) => session.newGame({}),
  move(session, _side, direction) {
    if (session.canPlay(direction)) session.goOnAsMine();
    return session.play(direction);
  },
};
