// What the page's first screen can show.
import type { Translation } from "../../ui/words.ts";

export const en = {
  menu: "Menu",
  hint: "Hint",
  review: "Review",
  needsReload: "That part of the game could not be loaded. Check your connection.",
  safari: "Safari may erase your games after a week away.",
  safariInFrame: "Safari may erase your games when it quits.",
  keepThem: "Keep them",
  lastGame: "Your last game is kept.",
  bringBack: "Bring it back",

  link: "Shared game",
  seed: "Seed: {seed}",
  replay: "Replay",
  retry: "Another try",
  autoplay: "Autoplay",
  position: "Set-up position",
  dailyOf: "Daily game, {date}",
  copy: "Side game",
  doesNotCount: "Does not count",
  myGame: "Back to my game",
  ownGame: "Play my own game",
} as const;

export const zh: Translation<typeof en> = {
  menu: "菜单",
  hint: "提示",
  review: "复盘",
  needsReload: "这部分内容加载失败。请检查网络。",
  safari: "一周不来，Safari 可能会清除你的游戏。",
  safariInFrame: "Safari 退出时可能会清除你的游戏。",
  keepThem: "保留",
  lastGame: "上一局已保留。",
  bringBack: "恢复",

  link: "分享的对局",
  seed: "种子：{seed}",
  replay: "回放",
  retry: "重试",
  autoplay: "自动游戏",
  position: "摆放的局面",
  dailyOf: "每日一局，{date}",
  copy: "临时对局",
  doesNotCount: "不计入统计",
  myGame: "回到我的游戏",
  ownGame: "玩我自己的游戏",
};
