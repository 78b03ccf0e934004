import { html } from "../../ui/dom.ts";
import { boardSizes, grouped } from "../../ui/from-engine.ts";
import { group, item } from "../../ui/widgets.ts";
import { explain } from "../../ui/words.ts";
import type { Site } from "../page/site.ts";

type Refusal = NonNullable<Awaited<ReturnType<Site["game"]["setUp"]>>>;

function describe({ t, page }: Site, refusal: Refusal): string {
  switch (refusal.reason) {
    case "positionTooLong":
      return t(refusal.reason, { limit: grouped(refusal.limit) });
    case "notATile":
      return t(refusal.reason, refusal);
    case "wrongRow":
      return t(refusal.reason, refusal);
    case "wrongCount": {
      const list = new Intl.ListFormat(page.language, { type: "disjunction" });
      return t(refusal.reason, {
        ...refusal,
        counts: list.format(boardSizes().map((n) => `${n * n}`)),
      });
    }
    default:
      return explain(t, refusal.reason);
  }
}

export function setUp(site: Site): Promise<void> {
  const { element, game, sheet, t } = site;
  const rows = element.state?.board.map((row) => row.map((tile) => tile || ".").join(" "));
  const field = html(
    "textarea",
    { id: "position", name: "position", rows: 4, spellcheck: "false", autocapitalize: "off" },
    rows?.join("\n"),
  );
  const start = async (withHint: boolean) => {
    const refusal = await game.setUp(field.value);
    if (refusal) return sheet.say(describe(site, refusal));
    sheet.close();
    if (withHint) site.go("hint");
  };
  const content = () => [
    html("p", {}, html("label", { for: field.id }, t("aboutPosition"))),
    field,
    group(
      item(t("playPosition"), () => start(false)),
      item(t("hintForPosition"), () => start(true)),
    ),
  ];
  return sheet.show({ title: () => t("setUp"), content });
}
