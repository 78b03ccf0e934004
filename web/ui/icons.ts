// Paths for `icon` in dom.ts.
export const arrowIcon = "M12 19V5m-6 6 6-6 6 6";
export const closeIcon = "m6 6 12 12M18 6 6 18";
export const turnBackIcon = "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
export const backIcon = "m14 6-6 6 6 6";
export const onwardIcon = "m10 6 6 6-6 6";
export const playIcon = "M8 5v14l11-7z";
export const pauseIcon = "M9 5v14M15 5v14";
export const menuIcon = "M4 7h16M4 12h16M4 17h16";
export const bulbIcon =
  "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5";
export const binIcon = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
export const restartIcon = "M5 12a7 7 0 1 0 2.3-5.2L5 9m0-5v5h5";
export const checkIcon = "m5 13 4 4L19 7";
export const calendarIcon = "M4 6h16v14H4zM4 11h16M8 3v4m8-4v4";
export const capIcon = "m2 9 10-5 10 5-10 5zM6 11.5V16q6 5 12 0v-4.5";
export const shareIcon = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
export const starIcon = "m12 2.5 2.9 6.2 6.8.8-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.8z";
