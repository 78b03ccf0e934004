// The menu and all its features. This script is fetched when the first of them is needed.
import { compassCss } from "../element/overlays/compass.ts";
import { actionsOf, type Report } from "../game/actions.ts";
import { adoptStyles, icon } from "../ui/dom.ts";
import { onwardIcon } from "../ui/icons.ts";
import { group, item } from "../ui/widgets.ts";
import { autoplay } from "./features/autoplay.ts";
import { backup } from "./features/backup.ts";
import { follow } from "./features/follow.ts";
import { lesson } from "./features/lesson.ts";
import { setUp } from "./features/position/index.ts";
import { recent } from "./features/recent.ts";
import { replayControls } from "./features/replay.ts";
import { review } from "./features/review/index.ts";
import reviewCss from "./features/review/review.css";
import { settings } from "./features/settings.ts";
import { share } from "./features/share.ts";
import { statistics } from "./features/statistics.ts";
import type { Feature, Features, Page } from "./page/page.ts";
import coachCss from "./shared/coach.css";
import sheetCss from "./shared/sheet.css";
import { Sheet } from "./shared/sheet.ts";
import { isUnhelped, type Site, today } from "./shared/site.ts";
import { features as words } from "./words/en.ts";

function menu({ element, page, sheet, t }: Site): Promise<void> {
  const leaveFor = (feature: "daily" | "watch" | "autoplay") =>
    item(t(feature), () => {
      sheet.close();
      page.go(feature);
    });
  const linkTo = (
    feature: "review" | "setUp" | "recent" | "statistics" | "settings" | "backup",
  ) => {
    const button = item(t(feature), () => page.go(feature));
    button.append(icon(onwardIcon));
    return button;
  };
  const content = () => {
    const played = Boolean(element.state?.moveCount);
    const sharing = item(t("share"), () => page.go("share"));
    return [
      group(leaveFor("daily"), sharing, played && leaveFor("watch")),
      group(
        !element.state?.over && leaveFor("autoplay"),
        played && linkTo("review"),
        linkTo("setUp"),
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

const features: Record<Feature, (site: Site, report?: Report) => unknown> = {
  menu,
  daily: ({ actions }) => actions.playDaily(today()),
  share,
  watch: ({ actions }) => actions.watchReplay(),
  replayControls,
  hint,
  autoplay,
  review,
  explain: (site) => review(site, undefined, site.element.state?.moveIndex),
  lesson,
  setUp,
  follow,
  recent,
  statistics,
  settings,
  backup,
};

export function featuresOf(page: Page): Features {
  const { element, handle, t } = page;
  adoptStyles(document, sheetCss + coachCss + reviewCss + compassCss);
  Object.assign(page.translator.english, words);
  const site = { page, element, t, actions: actionsOf(handle.game), sheet: new Sheet(page) };
  return {
    start: async (feature, report) => features[feature](site, report),
    closeSheet: () => site.sheet.close(),
  };
}
