// What the page's features can do to its game, as one object.
import { playPosition, retry } from "../../../web/game/activities/copy.ts";
import { dailies, playDaily } from "../../../web/game/activities/daily.ts";
import { playFromHere, watchReplay } from "../../../web/game/activities/replay.ts";
import { playFromStart } from "../../../web/game/activities/seed.ts";
import { eraseAll, exportBackup, importBackup } from "../../../web/game/backups.ts";
import { goTo, openGame, openLink, reopen } from "../../../web/game/navigation.ts";
import { deleteGame, listGames } from "../../../web/game/recent-games.ts";
import { momentOf, reviewGame } from "../../../web/game/reviewing.ts";
import { readStatistics } from "../../../web/game/standings.ts";
import { playOneMove } from "../../../web/site/activities/autoplay.ts";
import { placeTile, startFollowing } from "../../../web/site/activities/follow.ts";
import {
  judgeAnswer,
  nextQuestion,
  showAnswer,
  startLesson,
} from "../../../web/site/activities/lesson.ts";
import { playPuzzle, slipIn } from "../../../web/site/activities/puzzle.ts";

const jobs = {
  ...{ goTo, openLink, reopen, playDaily, playFromHere, playFromStart, playPosition, retry },
  ...{ watchReplay, follow: startFollowing, placeTile, startLesson, nextQuestion, playPuzzle },
};
const others = {
  ...{ dailies, eraseAll, exportBackup, importBackup, openGame, judgeAnswer, showAnswer, slipIn },
  ...{ games: listGames, remove: deleteGame, statistics: readStatistics, autoplay: playOneMove },
  ...{ review: reviewGame, momentOf },
};

export function featuresOf(game) {
  const features = {};
  for (const [name, job] of Object.entries(jobs))
    features[name] = (...args) => game.runForPlayer((session) => job(session, ...args));
  for (const [name, act] of Object.entries(others))
    features[name] = (...args) => act(game, ...args);
  return features;
}
