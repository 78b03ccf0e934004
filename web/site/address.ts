// What the page's address asks for: parameters, and a shared game in the fragment.
import type { Site } from "./site.ts";

// Other programs append fragments of their own, such as #_=_.
const sharedRecord = () => (/\d/.test(location.hash) ? location.hash : null);

export const linkTo = (record: string) => `${location.href.replace(/[?#].*/, "")}#${record}`;

function rewrite(change: (url: URL) => void): void {
  const url = new URL(location.href);
  change(url);
  try {
    if (url.href !== location.href) history.replaceState(null, "", url);
  } catch {
    // A sandboxed page may not.
  }
}

export const forgetLink = () =>
  rewrite((url) => {
    url.hash = "";
  });

export function followAddress(site: Site): void {
  const { game, controller } = site;
  const parameters = new URLSearchParams(location.search);
  const attributes = { rules: "rules", size: "board-size", seed: "seed" };
  for (const [parameter, attribute] of Object.entries(attributes)) {
    const value = parameters.get(parameter);
    if (value !== null) game.setAttribute(attribute, value);
  }
  game.initialRecord = sharedRecord();

  const openLink = (record: string | null) =>
    controller
      .run(async (session) => {
        const opened = record ? await controller.visit(session, record) : session.visiting;
        if (opened) site.use((extras) => extras.showReplay(site));
        else if (sharedRecord()) forgetLink();
      })
      .catch(() => {}); // the game says why it could not start
  openLink(null);
  addEventListener("hashchange", () => sharedRecord() && openLink(sharedRecord()));

  // Once the player has turned to another game, a reload must come back to that one.
  game.addEventListener("game-change", ({ detail: { cause } }) => {
    if (cause === "move" || cause === "new") forgetLink();
    const { state } = game;
    if (!state || !location.search || (cause !== "new" && cause !== "load")) return;
    const actual = { rules: state.rules, size: String(state.board.length), seed: state.seed };
    rewrite(({ searchParams }) => {
      for (const [name, value] of Object.entries(actual)) {
        if (searchParams.get(name)?.normalize() !== value) searchParams.delete(name);
      }
    });
  });
}
