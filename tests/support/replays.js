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

export function oldVerseOf(timeline) {
  const characters = [...range(0, 126), ..."ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá"];
  const entry = (way, { cell, tile }) =>
    characters[32 * way + (tile === 4 ? 16 : 0) + 4 * (cell % 4) + Math.floor(cell / 4)];
  const entries = timeline.cells(0).flatMap((tile, cell) => (tile ? entry(1, { cell, tile }) : []));
  for (let index = 0; index < timeline.moveCount; index++) {
    const way = ["up", "right", "down", "left"].indexOf(timeline.moveAt(index)) + 1;
    entries.push(entry(way, timeline.newTileAt(index)));
  }
  return `replay_${entries.join("")}`;
}

/** In version 2. Each swipe lists the tiles that leave their cells. An undo has lost the tile after those moves. */
export function andstatusOf(timeline, undone = []) {
  const { size, moveCount } = timeline;
  const squareOf = (cell) => ({ x: cell % size, y: Math.floor(cell / size) });
  const pieceAt = (cell, tile) => ({ piece: Math.log2(tile), square: squareOf(cell) });
  const placed = ({ cell, tile }) => ({ moves: [{ move: "place", first: pieceAt(cell, tile) }] });
  const plies = timeline.cells(0).flatMap((tile, cell) => (tile ? placed({ cell, tile }) : []));
  for (let index = 0; index < moveCount; index++) {
    const ply = timeline.moveAt(index);
    const moves = moversOf(timeline.cells(index), ply).map(([cell, tile]) => ({
      move: "one",
      first: pieceAt(cell, tile),
      destination: squareOf(cell),
    }));
    plies.push({ moves, player: "user", ply });
    if (!undone.includes(index + 1)) plies.push(placed(timeline.newTileAt(index)));
  }
  const finalBoard = { pieces: timeline.cells(moveCount).map((tile) => tile && Math.log2(tile)) };
  return [{ finalBoard }, ...plies].map((it) => JSON.stringify(it)).join("");
}

/** In each line, all tiles move from the first gap or pair on. */
function moversOf(cells, way) {
  const size = Math.sqrt(cells.length);
  const places = Array.from({ length: size }, (_, at) => at);
  const fromEdge = way === "up" || way === "left" ? places : places.toReversed();
  return places.flatMap((line) => {
    const cellAt = (at) =>
      way === "left" || way === "right" ? line * size + at : at * size + line;
    const row = fromEdge.map((at) => [cellAt(at), cells[cellAt(at)]]);
    const first = row.findIndex(([, tile], at) => !tile || tile === row[at - 1]?.[1]);
    return first < 0 ? [] : row.slice(first).filter(([, tile]) => tile);
  });
}
