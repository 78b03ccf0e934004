/** Repeated up to the limit, each of these makes work for some part of the reader of boards. */
export const slowUnits = [
  ...' \n\t{["|,;/2\u2028\uFDFA',
  "[    ]",
  "[   2]",
  "score",
  "a.",
  "/p/",
  "up ",
  "2 ",
  "2\n",
  "x\n",
  "|2|\n",
  "---\n",
  "{]/ ",
  "\u0301\u0316",
  "2\n2\n2\nx\n",
  "x\n2]2]2;2;2|2|2/2/2\n",
];
