// A hint on the board, for the element's button and the page's alike.
import type { Direction, GameState } from "../engine/types.ts";
import type { Advice } from "../game/game.ts";
import { en } from "../ui/words/hint-en.ts";
import { zh } from "../ui/words/hint-zh.ts";
import { sentences } from "../ui/words.ts";
import { showCompass } from "./compass.ts";
import type { Notice, Voice } from "./inside.ts";

type Hinted = HTMLElement & { readonly state: GameState | null };

const wordsOf = (voice: Voice) => voice.wordsOf(en, () => zh);

/** To one decimal, and never rounded up to 100%. */
export const percent = (share: number) =>
  `${share < 1 ? Math.min(Math.round(share * 1000), 999) / 10 : 100}%`;

/** What speaks against a move, in a sentence. Empty where nothing is proved. */
export function reasonText(
  voice: Voice,
  { flaw, against, moves, chance, tile }: Advice["warning"],
): string {
  const t = wordsOf(voice);
  const values = { direction: voice.t(against), moves, tile: voice.nameOf(tile) };
  if (flaw === "none") return "";
  if (flaw !== "risk") return t(flaw === "corner" ? "leavesCorner" : "missesMerge", values);
  return t(`${chance === 1 ? "loses" : "risk"}${moves === 1 ? "Now" : "Soon"}`, values);
}

export function adviceText(voice: Voice, { outlook, ranking, warning }: Advice): string {
  const t = wordsOf(voice);
  const [best = "", second = ""] = ranking.map((way) => voice.t(way));
  if (outlook === "lost") return t("allLose");
  const remarks = {
    clear: "",
    close: t("aboutAsGood", { direction: second }),
    forced: t("onlyMove"),
  };
  return sentences(t("hintIs", { direction: best }), remarks[outlook], reasonText(voice, warning));
}

function showFigures(
  game: Hinted,
  voice: Voice,
  { direction, ranking, values, learnt }: Advice,
): void {
  const t = wordsOf(voice);
  const worthOf = (way: Direction) => percent(values[way] ?? 0);
  const entryOf = (way: Direction) =>
    learnt ? t("worth", { direction: voice.t(way), worth: worthOf(way) }) : voice.t(way);
  voice.notify({
    text: () => t(learnt ? "worths" : "ranking", { list: ranking.map(entryOf).join(", ") }),
  });
  // Only on 4×4 is there room for labels between the numbers.
  if (!learnt || game.state?.board.length !== 4) return;
  const labels = Object.fromEntries(ranking.map((way) => [way, worthOf(way)]));
  showCompass(game, { best: direction, labels });
}

const failures = new WeakMap<Voice, Notice>();

/** The first use downloads the coach, which can take a while, or fail. */
export async function withCoach<T>(
  voice: Voice,
  work: Promise<T>,
  retry: () => void,
): Promise<T | undefined> {
  const t = wordsOf(voice);
  const fetching = { text: () => t("fetchingCoach") };
  voice.withdraw(failures.get(voice) ?? fetching);
  const timer = setTimeout(() => voice.notify(fetching), 600);
  try {
    return await work;
  } catch (error) {
    const { name, cause } = error as Error;
    if (name === "AbortError" || cause) return undefined; // with a cause the game has refused: it is full
    const failure = {
      text: () => t("noCoach"),
      action: { label: () => t("tryAgain"), run: retry },
    };
    failures.set(voice, failure);
    voice.notify(failure);
    return undefined;
  } finally {
    clearTimeout(timer);
    voice.withdraw(fetching);
  }
}

/** `note` is said after the advice. */
export async function showHint(
  game: Hinted,
  voice: Voice,
  advise: () => Promise<Advice>,
  note = () => "",
): Promise<void> {
  if (game.state?.over) return;
  const advice = await withCoach(voice, advise(), () => showHint(game, voice, advise, note));
  if (!advice?.direction) return;
  const { outlook, direction } = advice;
  showCompass(game, { best: outlook === "lost" ? null : direction });
  const figures = {
    label: () => wordsOf(voice)("figures"),
    run: () => showFigures(game, voice, advice),
  };
  voice.notify({
    text: () => sentences(adviceText(voice, advice), note()),
    action: outlook === "clear" || outlook === "close" ? figures : undefined,
  });
}
