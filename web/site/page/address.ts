// What the page's address asks for, and what this tab remembers of it across a reload.
import type { Game2048 } from "../../element/index.ts";
import type { Operations, Request } from "../../game/operations.ts";
import { ifAllowed } from "./flags.ts";

const bookmarkKey = "game-2048:side";

/** Some messengers cut a link at a long run of letters. A record's reader skips the tildes. */
export const linkTo = (record: string) =>
  `${location.href.replace(/[?#].*/, "")}#${record.replace(/\w{240}(?=\w)/g, "$&~")}`;

function request(): Request {
  // Other programs append fragments of their own, such as #_=_.
  const link = /\d/.test(location.hash) ? location.hash : undefined;
  const parameters = new URLSearchParams(location.search);
  return {
    link,
    seed: parameters.get("seed") || undefined,
    board: parameters.get("board") || undefined,
  };
}

export function firstRequest(): Request & { bookmark?: string } {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isBack = visit?.type !== "navigate";
  const kept = isBack && ifAllowed(() => JSON.parse(sessionStorage.getItem(bookmarkKey) ?? ""));
  return { ...request(), bookmark: kept?.address === location.href ? kept.bookmark : undefined };
}

/** Once the player has turned to another game, a reload must come back to that one. */
function dropOutdated({ state }: Game2048, game: Operations): void {
  const side = game.side();
  if (!state || side?.addressed) return;
  const url = new URL(location.href);
  if (request().link) url.hash = "";
  const actual = side ? {} : { rules: state.rules, size: String(state.board.length) };
  for (const [name, value] of Object.entries({ ...actual, seed: null, board: null })) {
    const given = url.searchParams.get(name);
    if (given !== null && given.trim().toLowerCase() !== value) url.searchParams.delete(name);
  }
  if (url.href !== location.href) ifAllowed(() => history.replaceState(null, "", url));
}

export function followAddress(element: Game2048, game: Operations): void {
  const parameters = new URLSearchParams(location.search);
  for (const [parameter, attribute] of Object.entries({
    rules: "rules",
    size: "board-size",
    goal: "goal",
  })) {
    const value = parameters.get(parameter);
    if (value !== null) element.setAttribute(attribute, value);
  }

  addEventListener("hashchange", async () => {
    await game.follow(request());
    dropOutdated(element, game); // a link that was refused
  });
  game.onChange(({ cause, started }) => {
    if (started || cause === "new" || cause === "load") dropOutdated(element, game);
  });

  const remember = () =>
    element.state &&
    ifAllowed(() => {
      const bookmark = game.bookmark();
      sessionStorage.removeItem(bookmarkKey);
      if (bookmark)
        sessionStorage.setItem(bookmarkKey, JSON.stringify({ address: location.href, bookmark }));
    });
  addEventListener("pagehide", remember);
  document.addEventListener("visibilitychange", remember);
}
