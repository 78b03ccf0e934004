import type { Translation } from "../words.ts";
import type { en } from "./hint-en.ts";

export const zh: Translation<typeof en> = {
  hintIs: "{direction}。",
  aboutAsGood: "{direction}也差不多。",
  onlyMove: "别的方向都动不了。",
  allLose: "怎么走都会输。",
  losesNow: "{direction}会立刻输掉。",
  losesSoon: "{direction}会在 {moves} 步内输掉。",
  riskNow: "{direction}可能立刻输掉。",
  riskSoon: "{direction}可能在 {moves} 步内输掉。",
  leavesCorner: "{direction}会让 {tile} 离开角落。",
  missesMerge: "{direction}会错过合成 {tile}。",
  figures: "数据",
  worths: "与最佳走法相比的预期得分：{list}。",
  worth: "{direction} {worth}",
  ranking: "按经验排序，最好的在前：{list}。",
  fetchingCoach: "正在下载教练…",
  noCoach: "教练加载失败。请检查网络。",
  tryAgain: "重试",
};
