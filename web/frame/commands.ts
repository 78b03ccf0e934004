import type { Parent } from "../element/api/parent.ts";
import type { Game2048 } from "../element/index.ts";
import { quoted } from "../engine/arguments.ts";

const methods = [
  "move",
  "undo",
  "redo",
  "seek",
  "load",
  "newGame",
  "hint",
  "review",
  "focus",
] as const;

async function call(game: Game2048, name: unknown, args: unknown = []): Promise<unknown> {
  const method = methods.find((it) => it === name);
  if (!method) throw new TypeError(`Expected one of ${methods.join(", ")}, not ${quoted(name)}.`);
  if (!Array.isArray(args)) throw new TypeError(`Expected args as an array, not ${quoted(args)}.`);
  return Reflect.apply(game[method], game, args);
}

/** Answers each `{method, args}` with its result or its error. An `id` comes back with the answer. */
export function obeyParent(game: Game2048, parent: Parent): void {
  addEventListener("message", async ({ source, origin, data }) => {
    // Other scripts of the parent's page may send messages of their own.
    if (source !== window.parent || origin !== parent.origin || data?.method === undefined) return;
    const { method, args, id } = data;
    try {
      parent.post({ type: "result", method, id, result: await call(game, method, args) });
    } catch (error) {
      const { name, message } = error as Error;
      parent.post({ type: "error", method, id, error: { name, message } });
    }
  });
}
