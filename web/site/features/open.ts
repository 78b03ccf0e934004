// Opens a game that was played elsewhere.
import { problemText } from "../../element/words/explanations.ts";
import type { Problem } from "../../engine/boundary.ts";
import type { Refusal } from "../../engine/foreign.ts";
import type { ReadFailure } from "../../game/actions.ts";
import { html } from "../../ui/dom.ts";
import { group, item } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import type { Detail } from "../page/page.ts";
import type { Site } from "../shared/site.ts";

function describe({ page, t }: Site, cause: Refusal | Problem | ReadFailure): string {
  if (cause === "notRead" || cause === "notMoved") return t(cause);
  if (cause === "notARecord" || (cause as Refusal).fault === "replayUnknown")
    return sentences(t("replayUnknown"), t("otherDoors"));
  return typeof cause === "object" ? t(cause.fault, cause) : problemText(page.voice, cause);
}

async function open(site: Site, given: string | Blob): Promise<void> {
  const { actions, sheet, t } = site;
  sheet.say(t("opening"), html("progress", { "aria-label": t("opening") }));
  try {
    await actions.openGame(given);
    sheet.close();
  } catch (error) {
    const { cause } = error as Error;
    sheet.say(cause ? describe(site, cause as Refusal | Problem) : t("noPart"));
  }
}

export async function openGame(site: Site, { given }: Detail = {}): Promise<void> {
  const { sheet, t } = site;
  const onchange = () => {
    const [file] = picker.files ?? [];
    if (file) open(site, file);
    picker.value = ""; // so that the same file can be chosen again
  };
  const picker = html("input", { type: "file", hidden: true, onchange });
  // A long game would take the field seconds to lay out, so it never gets there.
  const onpaste = (event: ClipboardEvent) => {
    event.preventDefault();
    open(site, event.clipboardData?.getData("text") ?? "");
  };
  const field = html("textarea", {
    id: "replay",
    name: "replay",
    rows: 2,
    spellcheck: "false",
    onpaste,
  });
  const content = () => [
    html("p", {}, t("aboutOpening")),
    group(item(t("chooseFile"), () => picker.click())),
    html("p", {}, html("label", { for: field.id }, t("pasteGame"))),
    field,
    // Some phone keyboards put text into a field without a paste.
    group(item(t("openText"), () => open(site, field.value))),
    picker,
  ];
  await sheet.show({ title: () => t("openGame"), content });
  if (given) await open(site, given);
}
