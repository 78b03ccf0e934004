// The menu and all its features. This script is fetched when the first of them is needed.

import { compassCss } from "../element/overlays/compass.ts";
import { speakerOf } from "../element/words/reasons.ts";
import { unlessFault } from "../engine/errors.ts";
import { watchReplay } from "../game/activities/replay.ts";
import { wouldHelpAnother } from "../game/hinting.ts";
import { goTo, openLink, reopen } from "../game/navigation.ts";
import { sidePolicy } from "../game/side-policy.ts";
import { adoptStyles } from "../ui/dom.ts";
import {
  coachWords,
  elementWords,
  pageWords,
  replaysWords,
  screensWords,
} from "../words/generated/en.ts";
import { playToday } from "./activities/daily.ts";
import { activities } from "./activities/index.ts";
import { explainAddress } from "./features/address.ts";
import { backup, warnOfSafari } from "./features/backup.ts";
import { calendar } from "./features/calendar.ts";
import { play } from "./features/coached.ts";
import { instructions } from "./features/instructions.ts";
import { kinds } from "./features/kinds.ts";
import { course, fix, learn, showRule, startStage } from "./features/learn/index.ts";
import learnCss from "./features/learn/learn.css";
import { openGame } from "./features/open.ts";
import { offerOriginalsSave } from "./features/original.ts";
import { explainBoard, isPosition, setUp } from "./features/position/index.ts";
import recentCss from "./features/recent.css";
import { recent } from "./features/recent.ts";
import { review } from "./features/review/index.ts";
import reviewCss from "./features/review/review.css";
import { offerShortSwipes, settings } from "./features/settings.ts";
import { share } from "./features/share.ts";
import { statistics } from "./features/statistics.ts";
import { lookForUpdates } from "./features/updates.ts";
import { warmUp } from "./features/warm-up.ts";
import { listenToGame } from "./listening.ts";
import type { Detail, Features, Screen } from "./page/features.ts";
import type { Page } from "./page/page.ts";
import type { SiteWords } from "./page/words.ts";
import { boardOf } from "./shared/board.ts";
import cardCss from "./shared/card.css";
import editorCss from "./shared/editor.css";
import progressCss from "./shared/progress.css";
import resultsCss from "./shared/results.css";
import sheetCss from "./shared/sheet.css";
import { Sheet } from "./shared/sheet.ts";
import type { Site } from "./shared/site.ts";
import { group, item, link, linkToPage } from "./shared/widgets.ts";

const linkTo = ({ page, t }: Site, screen: Exclude<Screen & keyof SiteWords, "fix" | "daily">) =>
  link(t(screen), () => page.open(screen));

function menu(site: Site): Promise<void> {
  const { element, page, sheet, t } = site;
  const content = () => [
    group(
      Boolean(element.state?.moveCount) && linkTo(site, "review"),
      item(t("share"), () => page.open("share")),
    ),
    group(
      // A result may take the place of the tools under the board.
      element.state?.over && linkTo(site, "learn"),
      ...(["recent", "statistics"] as const).map((it) => linkTo(site, it)),
    ),
    group(
      link(t("instructions"), () => instructions(site)),
      linkTo(site, "settings"),
      link(t("tools"), () => tools(site)),
    ),
  ];
  return sheet.show({ title: () => t("menu"), content });
}

function tools(site: Site): Promise<void> {
  const { element, game, page, sheet, t } = site;
  const leaving = (text: string, start: () => unknown) =>
    item(text, () => {
      sheet.close();
      page.voice.attempt(async () => start());
    });
  const content = () => {
    const rows = activities.map(({ menuRow }) => {
      const text = menuRow?.text(site);
      return text && leaving(text, () => menuRow?.start(site));
    });
    const watch = leaving(t("watch"), () => game.runForPlayer(watchReplay));
    const links = (["calendar", "setUp", "openGame", "backup"] as const).map((it) =>
      linkTo(site, it),
    );
    // The single file has no other page beside it.
    const hasBuilder = document.querySelector('link[rel="manifest"]') !== null;
    const builder = hasBuilder && linkToPage(t("builder"), "builder.html");
    return group(Boolean(element.state?.moveCount) && watch, ...rows, ...links, builder);
  };
  return sheet.show({ title: () => t("tools"), content });
}

/** A hint that would also help a game which is not on the board is given only after a warning. */
async function hint({ game, page, board, t }: Site): Promise<void> {
  if (game.session?.waits) return;
  if (!game.session?.side || !(await game.run(wouldHelpAnother))) return board.showHint();
  page.voice.notify({
    text: () => t("helpsMyGame"),
    action: { label: () => t("hintAnyway"), run: board.showHint },
  });
}

/** What is dropped or pasted goes to the open sheet, if that takes it. Otherwise it is a board or a game. */
async function receive(site: Site, given: string | Blob): Promise<void> {
  if (!site.sheet.view?.take) await ((await isPosition(given)) ? setUp : openGame)(site);
  await site.sheet.view?.take?.(given);
}

const screens: Record<Screen, (site: Site, detail?: Detail) => unknown> = {
  menu,
  kinds,
  daily: playToday,
  calendar,
  learn,
  course,
  stage: (site) => startStage(site),
  fix,
  rule: showRule,
  playWithCoach: (site) => play(site, true),
  playAlone: (site) => play(site, false),
  share,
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
  const shared = [sheetCss, cardCss, progressCss, resultsCss, compassCss];
  adoptStyles(document, [...shared, editorCss, learnCss, recentCss, reviewCss].join(""));
  const t = translator.wordsOf<SiteWords>(
    elementWords,
    coachWords,
    pageWords,
    screensWords,
    replaysWords,
  );
  const [board, speaker] = [boardOf(handle), speakerOf(page.voice)];
  const site = {
    page,
    element,
    game,
    board,
    t,
    number: translator.number,
    speaker,
    sheet: new Sheet(page, t, board),
  };
  listenToGame(site);
  return {
    open: (screen, detail) => screens[screen](site, detail),
    receive: (given) => receive(site, given),
    explainAddress: () => explainAddress(site),
    explainBoard: () => explainBoard(site),
    offerShortSwipes: () => offerShortSwipes(site),
    offerOriginalsSave: () => offerOriginalsSave(site),
    warnOfSafari: () => warnOfSafari(site),
    settleIn: () => Promise.all([lookForUpdates(site), warmUp(site).catch(unlessFault)]),
    closeSheet: () => site.sheet.close(),
    sides: sidePolicy(page.arrival, activities),
    navigation: { goTo, openLink, reopen },
  };
}
