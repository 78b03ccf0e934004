// What the page's first screen can show.

export const en = {
  hint: "Hint",
  menu: "Menu",
  review: "Review",
  shareResult: "Share",
  needsReload: "That part of the game could not be loaded. Check your connection.",
  safari: "Safari may erase your games after a week away.",
  safariInFrame: "Safari may erase your games when it quits.",
  keepThem: "Keep them",
  lastGame: "Your last game is under Recent games.",
  replacedOwn: "This replaces your own game.",
  bringBack: "Bring it back",

  link: "Shared game",
  seed: "Seed: {seed}",
  replay: "Replay",
  retry: "Another try",
  autoplay: "Autoplay",
  position: "Set-up position",
  lesson: "Lesson",
  follow: "Following a game",
  daily: "Daily game",
  copy: "Side game",
  doesNotCount: "Does not count",
  myGame: "Back to my game",
  ownGame: "Play my own game",
} as const;
