// The menu and all its features. This script is fetched when the first of them is needed.
import { compassCss } from "../element/overlays/compass.ts";
import { coachWords } from "../element/words/en.ts";
import { refusalWords } from "../engine/foreign.ts";
import { actionsOf } from "../game/actions.ts";
import { adoptStyles, icon } from "../ui/dom.ts";
import { onwardIcon } from "../ui/icons.ts";
import { group, item } from "../ui/widgets.ts";
import { explainAddress } from "./features/address.ts";
import { autoplay } from "./features/autoplay.ts";
import { backup } from "./features/backup.ts";
import { calendar, playToday } from "./features/calendar.ts";
import { course } from "./features/course/index.ts";
import { runPuzzle } from "./features/course/runner.ts";
import { follow } from "./features/follow.ts";
import { lesson } from "./features/lesson.ts";
import { openGame } from "./features/open.ts";
import { explainBoard, setUp } from "./features/position/index.ts";
import { recent } from "./features/recent.ts";
import { remark } from "./features/remark.ts";
import { replayControls } from "./features/replay.ts";
import { review } from "./features/review/index.ts";
import reviewCss from "./features/review/review.css";
import { settings, switchSound } from "./features/settings.ts";
import { share } from "./features/share.ts";
import { statistics } from "./features/statistics.ts";
import type { Detail, Feature, Features, Page } from "./page/page.ts";
import coachCss from "./shared/coach.css";
import progressCss from "./shared/progress.css";
import sheetCss from "./shared/sheet.css";
import { Sheet } from "./shared/sheet.ts";
import { isUnhelped, type Site } from "./shared/site.ts";
import { features as words } from "./words/en.ts";

function menu({ element, page, sheet, t }: Site): Promise<void> {
  const leaveFor = (feature: "daily" | "watch" | "autoplay") =>
    item(t(feature), () => {
      sheet.close();
      page.go(feature);
    });
  const linkTo = (
    feature:
      | "calendar"
      | "course"
      | "review"
      | "setUp"
      | "openGame"
      | "recent"
      | "statistics"
      | "settings"
      | "backup",
  ) => {
    const button = item(t(feature), () => page.go(feature));
    button.append(icon(onwardIcon));
    return button;
  };
  const content = () => {
    const played = Boolean(element.state?.moveCount);
    const sharing = item(t("share"), () => page.go("share"));
    return [
      group(leaveFor("daily"), linkTo("calendar"), linkTo("course")),
      group(sharing, played && leaveFor("watch")),
      group(
        !element.state?.over && leaveFor("autoplay"),
        played && linkTo("review"),
        linkTo("setUp"),
        linkTo("openGame"),
      ),
      group(linkTo("recent"), linkTo("statistics"), linkTo("settings"), linkTo("backup")),
    ];
  };
  return sheet.show({ title: () => t("menu"), content });
}

async function hint(site: Site): Promise<void> {
  const { actions, page, t } = site;
  const extras = await page.handle.extras();
  const isFirst = isUnhelped(site);
  if (!actions.side()?.waits)
    await extras?.showHint(actions.advise, () => (isFirst ? t("endsUnassisted") : ""));
}

const features: Record<Feature, (site: Site, detail?: Detail) => unknown> = {
  menu,
  daily: playToday,
  calendar,
  course,
  puzzle: runPuzzle,
  remark,
  switchSound,
  explainAddress,
  explainBoard,
  share,
  watch: ({ actions }) => actions.watchReplay(),
  replayControls,
  hint,
  autoplay,
  review: (site, detail) => review(site, detail?.review),
  explain: (site) => review(site, undefined, site.element.state?.moveIndex),
  lesson,
  setUp,
  openGame,
  follow,
  recent,
  statistics,
  settings,
  backup,
};

export function featuresOf(page: Page): Features {
  const { element, handle, t } = page;
  adoptStyles(document, sheetCss + coachCss + reviewCss + progressCss + compassCss);
  Object.assign(page.translator.english, coachWords, refusalWords, words);
  const site = { page, element, t, actions: actionsOf(handle.game), sheet: new Sheet(page) };
  return {
    start: async (feature, detail) => features[feature](site, detail),
    closeSheet: () => site.sheet.close(),
  };
}
