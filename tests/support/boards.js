export const ways = { left: [-1, 0], down: [0, 1], right: [1, 0], up: [0, -1] };

/** "2 4 / 8 0" as rows, filled up with empty cells. */
export function rows(text, size = 4) {
  const given = text.split("/").map((row) => row.trim().split(/\s+/).map(Number));
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => given[row]?.[column] ?? 0),
  );
}
