// The menu and all its features. This script is fetched when the first of them is needed.
import { hearTaps, pickCell } from "../element/overlays/cell-picker.ts";
import { compassCss, showCompass } from "../element/overlays/compass.ts";
import { showHint } from "../element/overlays/hint.ts";
import type { Scene } from "../element/scene.ts";
import { coachWords, en } from "../element/words/en.ts";
import { speakerOf } from "../element/words/reasons.ts";
import { refusalWords } from "../engine/foreign.ts";
import { watchReplay } from "../game/activities/replay.ts";
import { adoptStyles, icon } from "../ui/dom.ts";
import { onwardIcon } from "../ui/icons.ts";
import { group, item } from "../ui/widgets.ts";
import { activities } from "./activities/index.ts";
import { explainAddress } from "./features/address.ts";
import { backup } from "./features/backup.ts";
import { calendar, playToday } from "./features/calendar.ts";
import { course } from "./features/course.ts";
import { openGame } from "./features/open.ts";
import { explainBoard, setUp } from "./features/position/index.ts";
import { recent } from "./features/recent.ts";
import { remark } from "./features/remark.ts";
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
import { firstScreen, features as words } from "./words/en.ts";

function menu(site: Site): Promise<void> {
  const { element, page, sheet, t } = site;
  const leaving = (text: string, start: () => unknown) =>
    item(text, () => {
      sheet.close();
      page.voice.attempt(async () => start());
    });
  const leaveFor = (feature: "daily" | "watch") => leaving(t(feature), () => page.go(feature));
  const activityRows = () =>
    activities.map(({ menuRow }) => {
      const text = menuRow?.text(site);
      return text ? leaving(text, () => menuRow?.start(site)) : false;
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
      group(...activityRows(), played && linkTo("review"), linkTo("setUp"), linkTo("openGame")),
      group(linkTo("recent"), linkTo("statistics"), linkTo("settings"), linkTo("backup")),
    ];
  };
  return sheet.show({ title: () => t("menu"), content });
}

async function hint(site: Site): Promise<void> {
  const { game, board, t } = site;
  const isFirst = isUnhelped(site);
  if (!game.session?.waits) await board.showHint(() => (isFirst ? t("endsUnassisted") : ""));
}

let shownControls: AbortController | undefined;

/** Those of the side game on the board, until another is opened or it goes on as another. */
function controls(site: Site): unknown {
  const side = site.game.session?.side;
  const life = new AbortController();
  shownControls?.abort();
  shownControls = life;
  site.page.onChange(({ cause }, session) => {
    if (cause === "load" || session.side?.stay !== side?.stay) life.abort();
  }, life.signal);
  const activity = activities.find(({ name }) => name === side?.name);
  return activity?.controls?.(site, side?.data, life.signal);
}

const features: Record<Feature, (site: Site, detail?: Detail) => unknown> = {
  menu,
  daily: playToday,
  calendar,
  course,
  controls,
  remark,
  switchSound,
  explainAddress,
  explainBoard,
  share,
  watch: ({ game }) => game.runForPlayer(watchReplay),
  hint,
  review: (site, detail) => review(site, detail?.review),
  explain: (site) => review(site, undefined, site.element.state?.moveIndex),
  setUp,
  openGame,
  recent,
  statistics,
  settings,
  backup,
};

export function featuresOf(page: Page): Features {
  const { element, game, handle, translator } = page;
  adoptStyles(document, sheetCss + coachCss + reviewCss + progressCss + compassCss);
  const t = translator.wordsOf({ ...en, ...coachWords, ...refusalWords, ...firstScreen, ...words });
  const scene = () => handle.scene as Scene; // The page's element never leaves it.
  const board: Site["board"] = {
    showHint: (note) => showHint(scene(), note),
    mark: (marks) => showCompass(scene(), marks),
    pickCell: (picker, signal) => pickCell(scene(), picker, signal),
    hearTaps: (onTap, signal) => hearTaps(scene(), onTap, signal),
  };
  const speaker = speakerOf(page.voice);
  const site = { page, element, game, board, t, speaker, sheet: new Sheet(page, t) };
  return {
    start: async (feature, detail) => features[feature](site, detail),
    closeSheet: () => site.sheet.close(),
    activities,
  };
}
