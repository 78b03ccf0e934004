// Writes a game as 2048verse would.
const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => String.fromCharCode(from + at));
const alphabet = [
  ...range(48, 57),
  ...range(97, 122),
  ...range(65, 90),
  ...range(192, 255),
  "¤",
  "¾",
];
const codes = ["up", "down", "left", "right"];

export function verseOf(timeline) {
  const { size, moveCount } = timeline;
  const entry = (way, cell, tile) => {
    const bits = (Math.floor(cell / size) << 7) | ((cell % size) << 4) | (tile === 4 ? 4 : 0) | way;
    return `¾${alphabet[bits >> 7]}${alphabet[bits & 127]}`;
  };
  const entries = timeline.cells(0).flatMap((tile, cell) => (tile ? entry(0, cell, tile) : []));
  for (let index = 0; index < moveCount; index++) {
    timeline.seek(index + 1);
    const { spawnedCell } = timeline.lastTurn();
    entries.push(
      entry(codes.indexOf(timeline.moveAt(index)), spawnedCell, timeline.cells()[spawnedCell]),
    );
  }
  return `${size}x${size}-1_${entries.join("")}`;
}
