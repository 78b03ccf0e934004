import { html, render } from "lit-html";
import type { Label, Place, Side } from "../../game/side.ts";
import { backIcon } from "../../ui/icons.ts";
import { eachMinute } from "../../ui/minutes.ts";
import { sentences, withStop } from "../../words/format.ts";
import type { SiteWords } from "../page/words.ts";
import { nameOfDay } from "../shared/days.ts";
import type { Site } from "../shared/site.ts";
import { icon } from "../shared/widgets.ts";

type Word = keyof SiteWords;

const labelOf = (side: Side | undefined) => side?.label as Label<Word> | undefined;

/** There is no word for the way to my game. */
function wayBackTo({ review, side }: Place): Word | undefined {
  if (review) return "toReview";
  return side && "toSideGame";
}

/** From now on it names any side game for as long as that is on the board, with a way back. */
export function showSideTitles({ element, game, page, t }: Site): void {
  const root = Object.assign(document.createElement("div"), { slot: "side", className: "side" });
  const say = t as (word: Word, values?: object) => string;

  /** Returns what it says. */
  const draw = () => {
    const { side, counts, timeline, store } = game.session ?? {};
    const label = labelOf(side);
    if (!side || !label || !timeline) {
      if (root.contains(document.activeElement)) page.handle.focusBoard();
      return root.remove();
    }
    const { title, date, note = !counts && "doesNotCount" } = label;
    const { seed, goal } = timeline;
    const values = { seed, goal, day: date && nameOfDay(date), ...label.values };
    const [name, standing] = [say(title, values), note ? say(note, values) : ""];
    const back = say(wayBackTo(side.from) ?? (store?.index.last ? "myGame" : "ownGame"));
    render(
      html`<button class="tool" aria-label=${back} title=${back} aria-keyshortcuts="Escape"
          @click=${() => page.history.goBack()}>${icon(backIcon)}</button>
        <h1><b>${name}</b> <small>${standing}</small></h1>`,
      root,
    );
    if (!root.isConnected) element.append(root);
    return sentences(withStop(name), standing);
  };
  const announce = () => {
    const text = draw();
    if (text) page.voice.say(text);
  };
  page.whileShown(draw);
  eachMinute(draw);
  page.onChange(({ cause, started }) => (started || cause === "load" ? announce() : draw()));
  announce();
}
