// Writes a game as other apps would.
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

/** In version 2. The app lists each tile that slides, and five of them make a swipe of its usual length. */
export function andstatusOf(timeline) {
  const { size, moveCount } = timeline;
  const pieceAt = (cell, tile) => ({
    piece: Math.log2(tile),
    square: { x: cell % size, y: Math.floor(cell / size) },
  });
  const placed = (cell, tile) => ({ moves: [{ move: "place", first: pieceAt(cell, tile) }] });
  const slid = { move: "one", first: pieceAt(0, 2), destination: { x: 1, y: 0 } };
  const plies = timeline.cells(0).flatMap((tile, cell) => (tile ? placed(cell, tile) : []));
  for (let index = 0; index < moveCount; index++) {
    timeline.seek(index + 1);
    const { spawnedCell } = timeline.lastTurn();
    plies.push({ moves: Array(5).fill(slid), player: "user", ply: timeline.moveAt(index) });
    plies.push(placed(spawnedCell, timeline.cells()[spawnedCell]));
  }
  const finalBoard = { pieces: timeline.cells().map((tile) => tile && Math.log2(tile)) };
  return [{ finalBoard }, ...plies].map((it) => JSON.stringify(it)).join("");
}
