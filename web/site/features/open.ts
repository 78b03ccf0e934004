// Opens a game that was played elsewhere.
import { refusalText } from "../../element/words/explanations.ts";
import { isLoadFailure, isRefusal, type Refusal, unlessFault } from "../../engine/errors.ts";
import { refusalWords } from "../../engine/foreign.ts";
import { openGame as openGiven } from "../../game/navigation.ts";
import { html } from "../../ui/dom.ts";
import { filePicker, group, item } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import type { Detail } from "../page/page.ts";
import type { Site } from "../shared/site.ts";

function describe({ t }: Site, { refusal, details }: Refusal): string {
  if (refusal === "notARecord" || refusal === "replayUnknown")
    return sentences(t("replayUnknown"), t("otherDoors"));
  if (!(refusal in refusalWords)) return refusalText(t, refusal);
  return t(refusal as keyof typeof refusalWords, details as never);
}

async function open(site: Site, given: string | Blob): Promise<void> {
  const { game, sheet, t } = site;
  sheet.say(t("opening"), html("progress", { "aria-label": t("opening") }));
  try {
    await openGiven(game, given);
    sheet.close();
  } catch (error) {
    if (isRefusal(error)) return sheet.say(describe(site, error));
    sheet.say(t(isLoadFailure(error) ? "noPart" : "fault"));
    unlessFault(error);
  }
}

export async function openGame(site: Site, { given }: Detail = {}): Promise<void> {
  const { sheet, t } = site;
  const picker = filePicker((file) => open(site, file));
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
    group(picker.row(t("chooseFile"))),
    html("p", {}, html("label", { for: field.id }, t("pasteGame"))),
    field,
    // Some phone keyboards put text into a field without a paste.
    group(item(t("openText"), () => open(site, field.value))),
    picker.field,
  ];
  await sheet.show({ title: () => t("openGame"), content });
  if (given) await open(site, given);
}
