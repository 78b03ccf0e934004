// What the player's history adds to a new tile and to a result.
import { usualGoalOf } from "../../engine/arguments.ts";
import { defaultSize, ruleSets } from "../../engine/boundary.ts";
import { readDistinction, readFirstTile } from "../../game/standings.ts";
import { type FirstTile, firstTiles } from "../../store/progress.ts";
import { html, setText } from "../../ui/dom.ts";
import { sideOn } from "../activities/index.ts";
import { kindName, type Site } from "../shared/site.ts";

/** A first win stays under the board for this long, however quickly the player swipes on. */
const occasionMs = 10_000;

const isFirstTile = (name: unknown): name is FirstTile => firstTiles.includes(name as FirstTile);

/** Any but the usual kind is named, since each has its own first tiles. */
function firstTileText(site: Site, name: FirstTile, tile: number): string {
  const { t, element } = site;
  const kind = {
    rules: element.state?.rules ?? ruleSets[0],
    size: element.state?.board.length ?? 0,
  };
  const isUsual = kind.rules === ruleSets[0] && kind.size === defaultSize;
  return isUsual ? t(name, { tile }) : t(`${name}In`, { tile, kind: kindName(site, kind) });
}

/** The button is in the cheer's card, and goes with that. */
function offerToShare({ element, page, board, t }: Site): void {
  const look = { slot: "afterword", class: "main occasion", onclick: () => page.open("share") };
  const button = element.appendChild(html("button", look));
  const life = new AbortController();
  life.signal.addEventListener("abort", () => button.remove());
  page.whileShown(() => setText(button, t("shareResult")), life.signal);
  page.onChange(
    ({ cause }, { timeline }) => cause && (timeline.over || !board.isCheering()) && life.abort(),
    life.signal,
  );
}

/** Marks the tile that has just been made, if the player has never had it before. */
export async function markFirstTile(site: Site): Promise<void> {
  const { element, game, page, board, t } = site;
  const { timeline } = game.session ?? {};
  const found = await readFirstTile(game);
  const cells = element.state?.board.flat() ?? [];
  const isOnBoard = timeline === game.session?.timeline && !timeline?.over;
  if (!found || !isOnBoard || !cells.includes(found.tile)) return;
  const { name, tile, games } = found;
  const size = Math.sqrt(cells.length);
  const isOccasion = tile === usualGoalOf(size);
  const words = () => ({
    message: firstTileText(site, name, tile),
    facts: isOccasion ? t("wonAfter", { games, goal: 2 * tile }) : t("keepGoing"),
  });
  board.cheer({ tile, words }, isOccasion ? occasionMs : undefined);
  if (isOccasion) offerToShare(site);
  page.voice.say(words().message);
  // From the goal on, the element has already set off its own sparks.
  if (isOccasion || !timeline?.won) await board.celebrate(cells, tile, isOccasion);
}

/** Gives the result one true thing to say, where there is one. */
export async function remark(site: Site): Promise<void> {
  const { element, game, board, t } = site;
  if (!element.state?.over) return;
  const { record } = element.state;
  const found = await readDistinction(game);
  if (record !== element.state?.record) return;
  const { activity, data } = sideOn(site);
  const name = found?.name;
  if (activity?.remark) board.remark(() => activity.remark?.(site, data) ?? "");
  else if (isFirstTile(name)) board.remark(() => firstTileText(site, name, found?.tile ?? 0));
  else if (name) board.remark(() => t(name));
}
