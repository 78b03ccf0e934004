// All that the first screen can do without: the features, and what joins them.
import { adoptStyles } from "../ui/dom.ts";
import { en as elementEn } from "../ui/words/en.ts";
import { en as hintEn } from "../ui/words/hint-en.ts";
import { zh as hintZh } from "../ui/words/hint-zh.ts";
import { zh as elementZh } from "../ui/words/zh.ts";
import { isChinese, wordsFrom } from "../ui/words.ts";
import coachCss from "./coach.css";
import css from "./extras.css";
import { autoplay } from "./features/autoplay.ts";
import { backup } from "./features/backup.ts";
import { daily } from "./features/daily.ts";
import { follow } from "./features/follow.ts";
import { hint } from "./features/hint.ts";
import { lesson } from "./features/lesson.ts";
import { menu } from "./features/menu.ts";
import { setUp } from "./features/position/index.ts";
import { recent } from "./features/recent.ts";
import { replayControls } from "./features/replay.ts";
import { review } from "./features/review.ts";
import { settings } from "./features/settings.ts";
import { share } from "./features/share.ts";
import { statistics } from "./features/statistics.ts";
import type { Page } from "./page/page.ts";
import { Sheet } from "./page/sheet.ts";
import type { AllWords, Feature, Site } from "./page/site.ts";
import { en as coachEn } from "./words/coach-en.ts";
import { zh as coachZh } from "./words/coach-zh.ts";
import { en } from "./words/en.ts";
import { en as pageEn } from "./words/page-en.ts";
import { zh as pageZh } from "./words/page-zh.ts";
import { zh } from "./words/zh.ts";

const features: Record<Feature, (site: Site) => unknown> = {
  menu,
  daily,
  share,
  watch: ({ game }) => game.watchReplay(),
  replayControls,
  hint,
  autoplay,
  review,
  lesson,
  setUp,
  follow,
  recent,
  statistics,
  settings,
  backup,
};

const english = { ...elementEn, ...hintEn, ...pageEn, ...en, ...coachEn };
const chinese = { ...elementZh, ...hintZh, ...pageZh, ...zh, ...coachZh };

export function siteFor(page: Page): Site {
  adoptStyles(document, css + coachCss);
  const { element, game } = page;
  const t = wordsFrom<AllWords>(() => (isChinese(page.language) ? chinese : english));
  const sheet = new Sheet(page, t);
  const go = async (feature: Feature) => {
    await element.ready.catch(() => {});
    if (!element.state) return; // a game that cannot start is already saying so
    try {
      await features[feature](site);
    } catch (error) {
      console.error(error);
      sheet.close();
      page.askForReload(); // a part that is fetched on demand did not come
    }
  };
  const site: Site = { page, element, game, sheet, t, go };
  return site;
}
