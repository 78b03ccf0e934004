import { refusalText } from "../../../element/words/explanations.ts";
import { boardSizes, grouped } from "../../../engine/arguments.ts";
import { ruleSets } from "../../../engine/boundary.ts";
import {
  codeIn,
  maxLength,
  type PositionProblem,
  readPosition,
} from "../../../engine/position-text.ts";
import { playPosition } from "../../../game/activities/copy.ts";
import { html } from "../../../ui/dom.ts";
import { select } from "../../../ui/widgets.ts";
import { startFollowing } from "../../activities/follow.ts";
import { isUnhelped, type Site } from "../../shared/site.ts";
import { Editor } from "./editor.ts";

function describe({ t }: Site, problem: PositionProblem): string {
  switch (problem.reason) {
    case "positionTooLong":
      return t(problem.reason, { limit: grouped(problem.limit) });
    case "notATile":
      return t(problem.reason, problem);
    case "wrongRow":
      return t(problem.reason, problem);
    case "wrongCount": {
      const list = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
      return t(problem.reason, {
        ...problem,
        counts: list.format(boardSizes().map((n) => `${n * n}`)),
      });
    }
    case "exponents":
    case "unclear":
    case "twoBoards":
    case "listOfMoves":
      return t(problem.reason);
    default:
      return refusalText(t, problem.reason);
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
  const problem = readPosition(site.page.asked.get("board") ?? "");
  if (Array.isArray(problem)) return;
  site.page.voice.notify({
    text: () => site.t("badPosition", { reason: describe(site, problem) }),
  });
}

/** The board and the text show the same position, whichever of them is changed. */
export async function setUp(site: Site): Promise<void> {
  const { element, game, sheet, t } = site;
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
  const refuse = (problem: PositionProblem | undefined) => {
    if (!problem) return;
    const offer =
      problem.reason === "exponents" &&
      html("button", { onclick: () => editor.change(problem.cells) }, t("readExponents"));
    sheet.say(describe(site, problem), offer || "");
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

  const starter = (label: string, open: typeof playPosition, name?: string) => {
    const onclick = async () => {
      const problem = read();
      if (problem) return refuse(problem);
      sheet.close();
      await game.runForPlayer((session) => open(session, editor.cells, rules));
    };
    return html("button", { class: name, onclick }, label);
  };
  const playWithHint: typeof playPosition = (...position) => {
    playPosition(...position);
    site.page.go("hint");
  };

  const content = () => [
    ...editor.parts(select("rules", ruleSets, rules, t, (chosen) => (rules = chosen))),
    html("label", { for: field.id }, html("small", {}, t("aboutPosition"))),
    field,
    warning,
    html(
      "div",
      { class: "starters" },
      starter(t("hintForPosition"), playWithHint, "main"),
      starter(t("playPosition"), playPosition),
      starter(t("followPosition"), startFollowing),
    ),
  ];
  warn();
  return sheet.show({ title: () => t("setUp"), content });
}
