import { html } from "../dom.ts";
import { linkTo } from "./address.ts";
import type { Sheet } from "./sheet.ts";

/** By the system's share sheet, else the clipboard, else a field to copy from. */
export async function share(sheet: Sheet): Promise<void> {
  const { game, messages } = sheet.site;
  const url = linkTo(game.state?.record ?? "");
  try {
    return await navigator.share({ title: "2048", url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return; // the player thought better of it
  }
  try {
    await navigator.clipboard.writeText(url);
    sheet.say(messages.copied);
  } catch {
    const field = html("input", { readonly: true, value: url });
    sheet.say(html("label", {}, messages.copyLink, field));
    field.select();
  }
}
