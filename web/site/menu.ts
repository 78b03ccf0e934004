import { html, icon } from "../dom.ts";
import { autoplay } from "./autoplay.ts";
import { backupView } from "./backup.ts";
import { playDaily } from "./daily.ts";
import { positionView } from "./position.ts";
import { recentView } from "./recent.ts";
import { watchReplay } from "./replay.ts";
import { reviewView } from "./review.ts";
import { settingsView } from "./settings-view.ts";
import { share } from "./share.ts";
import { Sheet, type View } from "./sheet.ts";
import type { Site } from "./site.ts";
import { statisticsView } from "./statistics.ts";

const menuView: View = {
  title: (messages) => messages.menu,
  content(sheet) {
    const { site } = sheet;
    const { messages } = site;
    const item = (label: string, onclick: () => void) =>
      html("button", { class: "item", onclick }, label);
    const leaveFor = (label: string, action: (site: Site) => void) =>
      item(label, () => {
        sheet.close();
        action(site);
      });
    const linkTo = (view: View) => {
      const button = item(view.title(messages), () => sheet.show(view));
      button.append(icon("m10 6 6 6-6 6"));
      return button;
    };
    const played = Boolean(site.game.state?.moveCount);
    return [
      html(
        "div",
        { class: "group" },
        leaveFor(messages.daily, playDaily),
        item(messages.share, () => share(sheet)),
        played && leaveFor(messages.watch, watchReplay),
      ),
      html(
        "div",
        { class: "group" },
        !site.game.state?.over && leaveFor(messages.autoplay, autoplay),
        played && linkTo(reviewView),
        linkTo(positionView),
      ),
      html(
        "div",
        { class: "group" },
        ...[recentView, statisticsView, settingsView, backupView].map(linkTo),
      ),
    ];
  },
};

export function openMenu(site: Site): void {
  const open = () => {
    if (!document.querySelector("dialog")) new Sheet(site, menuView).show(menuView);
  };
  site.game.ready.then(open, () => {}); // a game that cannot start is already saying so
}
