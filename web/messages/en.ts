import type { Problem } from "../element/engine.ts";
import type { ChangeCause, Direction } from "../element/types.ts";

const directions = { up: "Up", down: "Down", left: "Left", right: "Right" };

const problems: Partial<Record<Problem, string>> = {
  incomplete: "This game is incomplete: its end was cut off. Ask for the whole link.",
  newer: "This game needs a newer version. Reload the page to update.",
  tooManyMoves: "A game has at most 1,000,000 moves.",
  seedTooLong: "A seed has at most 256 characters.",
  tileTooHigh: "A starting tile is at most 1,048,576.",
  emptyBoard: "A board needs at least one tile.",
};

export const en = {
  language: "en",
  ...directions,
  score: "Score",
  best: "Best",
  newGame: "New Game",
  undo: "Undo",
  redo: "Redo",
  close: "Close",
  rules: "Rules",
  classic: "Classic",
  single: "Single",
  aboutRules: {
    classic: "Every pair merges. New tiles are 2 or 4.",
    single: "One merge in each line. New tiles are always 2.",
  },
  howToPlay: (goal: number) => `Swipe or use arrow keys to make ${goal}.`,
  won: (goal: number) => `You made ${goal}!`,
  keepGoing: "Keep going.",
  over: (score: number) => `Game over. You scored ${score}.`,

  board: "Board",
  empty: "empty",
  moved: (way: Direction, merges: number[], tile: number, row: number, column: number) =>
    `${directions[way]}.${merges.length > 0 ? ` Merged to ${merges.join(", ")}.` : ""} New ${tile} in row ${row}, column ${column}.`,
  blocked: (way: Direction) => `Nothing moves ${way}.`,
  changed: (cause: ChangeCause, move: number): string =>
    cause === "new" ? "New game." : `At move ${move}.`,
  scoreIs: (score: number) => `Score ${score}.`,

  noWasm:
    "This game needs WebAssembly, which is off or missing in this browser. Lockdown Mode turns it off.",
  noEngine: "The game could not be loaded. Check your connection, then reload the page.",
  notKept: "Your progress is not being kept: this browser's storage is blocked or full.",
  unreadable: "A saved game could not be read. It has been set aside, not erased.",
  newer: "A save from a newer version could not be read. It has been set aside, not erased.",
  badRecord: (problem: Problem) =>
    problems[problem] ?? "This game cannot be opened: its record is damaged.",

  menu: "Menu",
  back: "Back",
  needsReload: "That part of the game could not be loaded. Check your connection, then reload.",
  daily: "Daily game",
  dailyOf: (date: string) => `Daily game, ${date}`,
  seedIs: (seed: string) => `Seed: ${seed}`,
  share: "Share this game",
  copied: "The link is copied.",
  copyLink: "Copy this link",
  watch: "Watch the replay",
  watching: "This is a copy. Your own game is safe.",
  tookOver: "This copy does not count for your best. Your own game is under Recent games.",
  play: "Play",
  pause: "Pause",
  move: "Move",
  playFromHere: "Play from here",
  sameSeed: "Try the same seed",
  myGame: "Back to my game",

  recent: "Recent games",
  noGames: "No games yet.",
  more: "Show more",
  points: (score: number) => `${score} points`,
  moves: (count: number): string => (count === 1 ? "1 move" : `${count} moves`),
  finished: "finished",
  inProgress: "in progress",
  notCounted: "not counted",
  statistics: "Statistics",
  games: "Games",
  wins: "Wins",
  bestScore: "Best score",
  bestUnassisted: "Best without undo or hints",
  topTiles: "Games by their top tile",

  settings: "Settings",
  size: "Board size",
  theme: "Theme",
  themes: { auto: "As the system", light: "Light", dark: "Dark", contrast: "High contrast" },
  languageSetting: "Language",
  asBrowser: "As the browser",
  animation: "Animation",
  speeds: { off: "Off", fast: "Fast", normal: "Normal", slow: "Slow" },
  swipeDistance: "Swipe distance",
  pad: "Direction buttons",
  noUndo: "Play without undo",
  vibration: "Vibration",

  backup: "Backup",
  aboutBackup:
    "Your games are kept in this browser only. A backup holds them all. Importing one adds to what is here.",
  export: "Export a file",
  import: "Import a file",
  importing: "Checking the file…",
  imported: (count: number) => `Imported. New or longer games: ${count}.`,
  refused: (reason: string) => `Nothing was imported. ${reason}`,
  badFile: {
    tooBig: "A backup is at most 20 MB.",
    notJson: "The file is not JSON, or it was cut short.",
    foreign: "The file is not a backup of this game.",
    newer: "The file is from a newer version. Reload the page to update.",
  },
  badField: (field: string) => `The field “${field}” is missing or wrong.`,
  inGame: (number: number, reason: string) => `Game ${number}: ${reason}`,
};
