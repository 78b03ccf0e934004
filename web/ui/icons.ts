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
export const flameIcon = "M12 3c0 5 6 6 6 12a6 6 0 0 1-12 0q0-3 2-5 1 2 2 2-1-5 2-9z";
export const soundIcon = "M3 10v4h3l5 4V6l-5 4zM15 9q2 3 0 6M18 6q5 6 0 12";
export const silenceIcon = "M3 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4-4 4";
