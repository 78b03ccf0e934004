// The moves and the time of any game on the board that counts, for those who turn that on.
import { html, render } from "lit-html";
import { familyOf } from "../../game/standings.ts";
import { clocksKey, ifAllowed } from "../page/storage.ts";
import type { Site } from "../shared/site.ts";

interface Clock {
  ms: number;
  /** The moves that had been made when it began, and that it knows nothing of. */
  after: number;
}

const tickMs = 250;
/** Whoever has not moved for this long has left. */
const longestThoughtMs = 60_000;
const mostClocks = 30;

/** By the family of their game, the latest last. Without storage they last for this visit. */
let clocks = new Map<string, Clock>();

function readClocks(): Map<string, Clock> {
  clocks = ifAllowed(() => new Map(JSON.parse(localStorage[clocksKey] ?? "[]"))) ?? clocks;
  return clocks;
}

function keep(family: string, clock: Clock): void {
  clocks.delete(family);
  clocks = new Map([...clocks, [family, clock] as const].slice(-mostClocks));
  ifAllowed(() => localStorage.setItem(clocksKey, JSON.stringify([...clocks])));
}

function timeText(ms: number): string {
  const text = new Date(ms).toISOString().slice(11, 19);
  return text.replace(/^00:0?|^0/, "");
}

/** It runs from a move in this tab, until the player stops, looks elsewhere or the game ends. */
export function showClock({ element, game, page, sheet, t }: Site): void {
  const line = Object.assign(document.createElement("p"), { slot: "clock", className: "clock" });
  let running: { family: string; lastMove: number; lastTick: number } | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;

  const draw = () => {
    const { saved, timeline, counts } = game.session ?? {};
    if (!page.settings.clock || !counts || !saved || !timeline) return line.remove();
    const count = timeline.cursor;
    const { ms = 0, after = timeline.moveCount } = readClocks().get(familyOf(saved.id)) ?? {};
    const time = after > 0 ? t("timeAfter", { time: timeText(ms), move: after }) : timeText(ms);
    render(html`${t("moves", { count })} · ${time}`, line);
    if (!line.isConnected) element.append(line);
  };
  const stop = () => {
    clearInterval(timer);
    running = undefined;
  };
  const tick = () => {
    const now = performance.now();
    if (!running) return;
    const { family, lastMove, lastTick } = running;
    const isAway = document.hidden || sheet.isOpen || now - lastMove > longestThoughtMs;
    const clock = readClocks().get(family);
    if (isAway || !clock) return stop();
    running.lastTick = now;
    keep(family, { ...clock, ms: Math.round(clock.ms + now - lastTick) });
    draw();
  };

  page.onChange(({ cause, from }, { saved, timeline, counts }) => {
    tick();
    if (cause === "move" && counts && page.settings.clock) {
      const [family, now] = [familyOf(saved.id), performance.now()];
      if (!readClocks().has(family)) keep(family, { ms: 0, after: from ?? timeline.cursor });
      stop();
      running = { family, lastMove: now, lastTick: now };
      timer = setInterval(tick, tickMs);
    }
    if (timeline.over || cause === "new" || cause === "load") stop();
    draw();
  });
  // A hidden page's timers sleep, and would count the whole absence when they wake.
  document.addEventListener("visibilitychange", stop);
  page.whileShown(draw);
}
