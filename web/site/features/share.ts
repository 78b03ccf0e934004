import { html } from "../../ui/dom.ts";
import { group, item } from "../../ui/widgets.ts";
import { linkTo } from "../page/address.ts";
import type { Site } from "../page/site.ts";

/** Opens the system's share sheet, or else copies. Either way the link stays on show, to copy. */
export async function share({ element, sheet, t }: Site): Promise<void> {
  const url = linkTo(element.state?.record ?? "");
  const field = html("input", { id: "link", name: "link", readonly: true, value: url });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      sheet.say(t("copied"));
    } catch {
      field.select();
      sheet.say(t("copyByHand"));
    }
  };
  const canSend = typeof navigator.share === "function";
  const send = () =>
    navigator
      .share({ title: "2048", url })
      .catch(({ name }: Error) => (name === "AbortError" ? undefined : copy()));
  const content = () => [
    html("p", {}, html("label", { for: field.id }, t("aboutLink"))),
    field,
    group(canSend && item(t("send"), send), item(t("copyIt"), copy)),
  ];
  await sheet.show({ title: () => t("share"), content });
  await (canSend ? send() : copy());
}
