import { icon } from "../../ui/dom.ts";
import { onwardIcon } from "../../ui/icons.ts";
import { group, item } from "../../ui/widgets.ts";
import type { Feature, Site } from "../page/site.ts";

type Entry = Exclude<Feature, "replayControls" | "lesson" | "follow">;

export function menu({ element, sheet, t, go }: Site): Promise<void> {
  const leaveFor = (feature: Entry) =>
    item(t(feature), () => {
      sheet.close();
      go(feature);
    });
  const linkTo = (feature: Entry) => {
    const button = item(t(feature), () => go(feature));
    button.append(icon(onwardIcon));
    return button;
  };
  const content = () => {
    const played = Boolean(element.state?.moveCount);
    return [
      group(
        leaveFor("daily"),
        item(t("share"), () => go("share")),
        played && leaveFor("watch"),
      ),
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
