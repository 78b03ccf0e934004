import { problemText } from "../../../element/words/explanations.ts";
import { boardSizes, grouped } from "../../../engine/arguments.ts";
import { ruleSets } from "../../../engine/boundary.ts";
import {
  codeIn,
  maxLength,
  type PositionRefusal,
  readPosition,
} from "../../../engine/position-text.ts";
import { html } from "../../../ui/dom.ts";
import { select } from "../../../ui/widgets.ts";
import { isUnhelped, type Site } from "../../shared/site.ts";
import { Editor } from "./editor.ts";

function describe({ t, page }: Site, refusal: PositionRefusal): string {
  switch (refusal.reason) {
    case "positionTooLong":
      return t(refusal.reason, { limit: grouped(refusal.limit) });
    case "notATile":
      return t(refusal.reason, refusal);
    case "wrongRow":
      return t(refusal.reason, refusal);
    case "wrongCount": {
      const list = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
      return t(refusal.reason, {
        ...refusal,
        counts: list.format(boardSizes().map((n) => `${n * n}`)),
      });
    }
    case "exponents":
    case "unclear":
    case "twoBoards":
    case "listOfMoves":
      return t(refusal.reason);
    default:
      return problemText(page.voice, refusal.reason);
  }
}

function textOf(cells: number[]): string {
  const size = Math.sqrt(cells.length);
  return cells
    .map((tile, cell) => `${tile || "."}${(cell + 1) % size ? " " : "\n"}`)
    .join("")
    .trim();
}

/** Says in the page's language why the address's board was refused. */
export function explainBoard(site: Site): void {
  const refusal = readPosition(site.page.asked.get("board") ?? "");
  if (Array.isArray(refusal)) return;
  site.page.voice.notify({
    text: () => site.t("badPosition", { reason: describe(site, refusal) }),
  });
}

/** The board and the text show the same position, whichever of them is changed. */
export async function setUp(site: Site): Promise<void> {
  const { element, actions, sheet, t } = site;
  const { state } = element;
  const onBoard = state?.board.flat() ?? [];
  let rules = state?.rules ?? ruleSets[0];
  const warning = html("small", { class: "warning" });
  const warn = () => {
    const isMine = isUnhelped(site) && `${editor.cells}` === `${onBoard}`;
    warning.textContent = isMine ? t("ownBoard") : "";
  };
  const editor = new Editor(site, [...onBoard], (cells) => {
    field.value = textOf(cells);
    sheet.say();
    warn();
  });

  /** Shows the text's board, or else returns what is wrong with it. */
  const read = () => {
    const result = readPosition(field.value);
    sheet.say();
    editor.show(Array.isArray(result) ? result : undefined);
    warn();
    if (Array.isArray(result) && codeIn(field.value))
      sheet.say(t("readByRows"), html("button", { onclick: () => editor.flip() }, t("flip")));
    field.scrollIntoView({ block: "nearest" });
    return Array.isArray(result) ? undefined : result;
  };
  const refuse = (refusal: PositionRefusal | undefined) => {
    if (!refusal) return;
    const offer =
      refusal.reason === "exponents" &&
      html("button", { onclick: () => editor.change(refusal.cells) }, t("readExponents"));
    sheet.say(describe(site, refusal), offer || "");
  };
  const onpaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (/^\d{0,7}$/.test(text.trim())) return; // one tile goes where the cursor is
    event.preventDefault();
    // More would take the field seconds to lay out, and this much is enough to be refused.
    field.value = text.slice(0, maxLength + 1);
    refuse(read());
  };
  const field = html(
    "textarea",
    {
      id: "position",
      name: "position",
      rows: 4,
      spellcheck: "false",
      autocapitalize: "off",
      oninput: read,
      onpaste,
    },
    textOf(editor.cells),
  );

  const starter = (label: string, open: typeof actions.playPosition, name?: string) => {
    const onclick = async () => {
      const refusal = read();
      if (refusal) return refuse(refusal);
      sheet.close();
      await open(editor.cells, rules);
    };
    return html("button", { class: name, onclick }, label);
  };
  const playWithHint = (cells: number[]) =>
    actions.playPosition(cells, rules).then(() => site.page.go("hint"));

  const content = () => [
    ...editor.parts(select("rules", ruleSets, rules, t, (chosen) => (rules = chosen))),
    html("label", { for: field.id }, html("small", {}, t("aboutPosition"))),
    field,
    warning,
    html(
      "div",
      { class: "starters" },
      starter(t("hintForPosition"), playWithHint, "main"),
      starter(t("playPosition"), actions.playPosition),
      starter(t("followPosition"), actions.follow),
    ),
  ];
  warn();
  return sheet.show({ title: () => t("setUp"), content });
}
