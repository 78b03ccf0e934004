import { html } from "../../ui/dom.ts";
import { linkTo } from "../page/address.ts";
import type { Site } from "../page/site.ts";

/** By the system's share sheet, else the clipboard, else a field to copy from. */
export async function share({ element, sheet, t }: Site): Promise<void> {
  const url = linkTo(element.state?.record ?? "");
  try {
    return await navigator.share({ title: "2048", url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return; // the player thought better of it
  }
  try {
    await navigator.clipboard.writeText(url);
    sheet.say(t("copied"));
  } catch {
    const field = html("input", { readonly: true, value: url });
    sheet.say(html("label", {}, t("copyLink"), field));
    field.select();
  }
}
