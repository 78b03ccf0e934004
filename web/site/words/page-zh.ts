import type { Translation } from "../../ui/words.ts";
import type { en } from "./page-en.ts";

export const zh: Translation<typeof en> = {
  hint: "提示",
  menu: "菜单",
  review: "复盘",
  shareResult: "分享",
  needsReload: "这部分内容加载失败。请检查网络。",
  safari: "一周不来，Safari 可能会清除你的游戏。",
  safariInFrame: "Safari 退出时可能会清除你的游戏。",
  keepThem: "保留",
  exportGames: "导出",
  lastGame: "上一局在“最近的游戏”里。",
  replacedOwn: "新游戏替换了你自己的对局。",
  bringBack: "恢复",

  link: "分享的对局",
  seed: "种子：{seed}",
  replay: "回放",
  retry: "重试",
  autoplay: "自动游戏",
  position: "摆放的局面",
  lesson: "错题练习",
  follow: "跟随对局",
  daily: "每日一局",
  copy: "临时对局",
  doesNotCount: "不计入统计",
  myGame: "回到我的游戏",
  ownGame: "玩我自己的游戏",
};
