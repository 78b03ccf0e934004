// Holds the coach's English sentences against the position that they are about. It has its own
// classic rules for 4×4 and its own method, and shares no code with the coach. A board is 16 tiles, row by row.

const ways = ["Up", "Right", "Down", "Left"];
const edges = {
  "top row": [0, 1, 2, 3],
  "right column": [3, 7, 11, 15],
  "bottom row": [12, 13, 14, 15],
  "left column": [0, 4, 8, 12],
};
const edgeOf = (way) => Object.values(edges)[ways.indexOf(way)];
const opposite = (way) => ways[ways.indexOf(way) ^ 2];
const steps = { Up: 4, Right: -1, Down: -4, Left: 1 };

/** The board after the swipe, where each tile has gone, and the tiles that it has made. */
function slide(board, way) {
  const [after, goesTo, made] = [Array(16).fill(0), [], []];
  for (const wall of edgeOf(way)) {
    let [free, open] = [wall, undefined];
    for (const cell of [0, 1, 2, 3].map((at) => wall + at * steps[way]).filter((it) => board[it])) {
      const merges = after[open] === board[cell];
      goesTo[cell] = merges ? open : free;
      after[goesTo[cell]] += board[cell];
      if (merges) made.push(after[open]);
      [free, open] = merges ? [free, undefined] : [free + steps[way], free];
    }
  }
  return { after, goesTo, made, moved: `${after}` !== `${board}` };
}

const waysFrom = (board) => ways.filter((way) => slide(board, way).moved);
const cellsOf = (board, tile) => [...board.keys()].filter((cell) => board[cell] === tile);
/** Each board that a new tile can make of this one, with its chance. */
function dealt(board) {
  const empty = cellsOf(board, 0);
  return empty.flatMap((cell) =>
    [2, 4].map((tile) => [board.with(cell, tile), (tile === 2 ? 0.9 : 0.1) / empty.length]),
  );
}

function chanceOfLosing(board, way, moves) {
  const { after } = slide(board, way);
  if (cellsOf(after, 0).length > moves) return 0;
  const chanceAt = (next) => {
    const onward = waysFrom(next);
    if (onward.length === 0) return 1;
    return moves === 1 ? 0 : Math.min(...onward.map((it) => chanceOfLosing(next, it, moves - 1)));
  };
  return dealt(after).reduce((sum, [next, chance]) => sum + chance * chanceAt(next), 0);
}

/** With that swipe and at most so many more, new tiles aside. */
const canMake = (board, way, tile, more) => {
  const { after, made } = slide(board, way);
  return (
    made.some((it) => it >= tile) ||
    (more > 0 && waysFrom(after).some((it) => canMake(after, it, tile, more - 1)))
  );
};

const names = [
  "Stay alive",
  "Build the chain",
  "Keep a spare move",
  "Look ahead",
  "Head for the corner",
];
const sides = { top: "Up", right: "Right", bottom: "Down", left: "Left" };

/** One position, as a player with the home that the coach has named sees it. */
export class Position {
  constructor(board, homeSentence) {
    const [, row, column, edge] = homeSentence.match(/the (\w+) (\w+) corner, along the (\w+)/);
    this.board = board;
    this.toward = [sides[row], sides[column]];
    this.away = opposite(sides[edge]);
    this.corner = edgeOf(sides[row]).find((cell) => edgeOf(sides[column]).includes(cell));
    const [along, across] = [this.toward.find((it) => it !== sides[edge]), sides[edge]];
    this.snake = [0, 1, 2, 3].flatMap((line) =>
      (line % 2 ? [3, 2, 1, 0] : [0, 1, 2, 3]).map(
        (at) => this.corner + line * steps[across] + at * steps[along],
      ),
    );
    this.broken = {};
    let kept = waysFrom(board);
    for (const [at, name] of names.entries()) {
      const merits = kept.map((way) => Number(this.#meritOf(at, way)));
      for (const way of kept.filter((_, index) => merits[index] < Math.max(...merits)))
        this.broken[way] = name;
      kept = kept.filter((way) => !this.broken[way]);
    }
  }

  chainOf(board = this.board) {
    const end = this.snake.findIndex(
      (cell, at) => board[cell] < 8 || (at > 0 && board[cell] > board[this.snake[at - 1]]),
    );
    return this.snake.slice(0, end < 0 ? 16 : end);
  }

  /** The cells of the tiles that are in the chain after that swipe. */
  #chained(way) {
    const { after, goesTo } = slide(this.board, way);
    return [...this.board.keys()].filter((cell) => this.chainOf(after).includes(goesTo[cell]));
  }

  /** The boards after that swipe and a new tile which have moves, but no safe one. */
  #forcing(way) {
    const isSafe = (board, next) =>
      next !== this.away && slide(board, next).after[this.corner] >= board[this.corner];
    return dealt(slide(this.board, way).after)
      .map(([board]) => board)
      .filter((it) => waysFrom(it).length > 0 && !waysFrom(it).some((next) => isSafe(it, next)));
  }

  #meritOf(rule, way) {
    const { after, made } = slide(this.board, way);
    return [
      () => chanceOfLosing(this.board, way, 1) === 0,
      () => this.chainOf(after).reduce((sum, cell) => sum + after[cell], 0),
      () => this.#forcing(way).length === 0,
      () => Math.max(0, ...made, ...ways.flatMap((next) => slide(after, next).made)),
      () => this.toward.includes(way),
    ][rule]();
  }

  /** What must stand above advice to swipe `good`, and not `bad` if that is given. */
  heading(good, bad) {
    const rankOf = (way) => (this.broken[way] ? names.indexOf(this.broken[way]) : names.length);
    const exception = this.broken[good] && `An exception to “${this.broken[good]}”`;
    const rule = bad && rankOf(bad) < rankOf(good) && this.broken[bad];
    return [rule || (bad && !exception && "Beyond the rules"), exception]
      .filter(Boolean)
      .join(" · ");
  }

  /** The rule that a sentence about a good swipe shows, if that swipe keeps it. */
  ruleOf(sentence, good) {
    const patterns = [/no new tile/, /chain/, /spare/, /merges|lined up/, /heads/];
    const at = patterns.findIndex((it) => it.test(sentence));
    return this.broken[good] && names.indexOf(this.broken[good]) <= at ? undefined : names[at];
  }

  /** `cells` are those that are ringed. A sentence that fits no pattern is not true. */
  holds(sentence, { good, bad, cells }) {
    const { board, corner } = this;
    const chain = this.chainOf();
    const ringed = (tile, count) =>
      cells.length === count && cells.every((it) => board[it] === tile);
    const joins = (way) => this.#chained(way).includes(cells[0]);
    const joinsBy = (way, next) => {
      const first = slide(board, way);
      const { after, goesTo } = slide(first.after, next);
      return this.chainOf(after).includes(goesTo[first.goesTo[cells[0]]]);
    };
    const riskOf = (way, moves = 4) => chanceOfLosing(board, way, moves);
    const makes = (way, tile) => slide(board, way).made.includes(tile);
    const linesUp = (way, tile) =>
      ways.some((next) => slide(slide(board, way).after, next).made.includes(2 * tile));
    const isLost = (tile) => ringed(tile, 1) && !joins(bad) && joins(good);
    const claims = {
      "BAD loses at once": () => riskOf(bad, 1) > 0.9999,
      "After BAD, the new tile could end the game": () => riskOf(bad, 1) > 0 && !riskOf(good, 1),
      "BAD pulls the # from its corner": (tile) =>
        isLost(tile) && cells[0] === corner && slide(board, bad).goesTo[corner] !== corner,
      "BAD cuts the # off from your chain": (tile) => isLost(tile) && chain.includes(cells[0]),
      "BAD leaves the # out of your chain": (tile) => isLost(tile) && !chain.includes(cells[0]),
      [`After BAD, you may be forced ${this.away}, off your edge`]: () =>
        this.#forcing(bad).some((it) => `${waysFrom(it)}` === this.away),
      "After BAD, the new tile may force the # out of its corner": (tile) =>
        this.#forcing(bad).some(
          (it) => it[corner] === tile && waysFrom(it).some((way) => way !== this.away),
        ),
      "BAD misses the merge to #": (tile) =>
        ringed(tile / 2, 2) && makes(good, tile) && !canMake(board, bad, tile, 1),
      "BAD fails to line up two # tiles": (tile) =>
        linesUp(good, tile) && !canMake(board, bad, 2 * tile, 1),
      "BAD leads away from your corner": () => !this.toward.includes(bad),
      "BAD risks losing within four moves": () => riskOf(bad) > riskOf(good) + 0.019,
      "After BAD, making # takes longer": (tile) =>
        [0, 1, 2, 3, 4].some(
          (more) => canMake(board, good, tile, more) && !canMake(board, bad, tile, more),
        ),
      "After BAD, no next swipe brings the # into your chain": (tile) =>
        ringed(tile, 1) && !ways.some((next) => joinsBy(bad, next)),
      "BAD leaves fewer empty cells": () =>
        slide(board, bad).made.length < slide(board, good).made.length,
      // These two are the network's opinion, which no rule can check.
      "BAD does worse in the long run": () => true,
      "GOOD is better here than BAD": () => true,
      "After GOOD, no new tile can end the game": () => riskOf(good, 1) === 0,
      "GOOD grows your chain with the #": (tile) =>
        ringed(tile, 1) && joins(good) && !chain.includes(cells[0]),
      "GOOD keeps your chain whole": () =>
        chain.length > 0 && chain.every((it) => this.#chained(good).includes(it)),
      "GOOD leaves you a spare move": () => this.#forcing(good).length === 0 && !riskOf(good, 1),
      "GOOD merges two # tiles": (tile) => ringed(tile, 2) && makes(good, 2 * tile),
      "GOOD leaves two # tiles lined up": (tile) => linesUp(good, tile),
      "GOOD heads for your corner": () => this.toward.includes(good),
      "GOOD is less likely to lose soon": () =>
        (bad ? [bad] : waysFrom(board)).some((way) => riskOf(way) > riskOf(good) + 0.019),
      "(GOOD(?:(?:, \\w+)*, then \\w+)?) can make #": (route, tile) =>
        route
          .split(/, (?:then )?/)
          .reduce((last, way) => (last.moved ? slide(last.after, way) : last), {
            after: board,
            moved: true,
          })
          .made.includes(tile),
      "GOOD, then (\\w+) can grow your chain with the #": (next, tile) =>
        ringed(tile, 1) && !chain.includes(cells[0]) && joinsBy(good, next),
      "Even GOOD, the best move, may well lose": () => riskOf(good) >= 0.499,
    };
    for (const [pattern, isTrue] of Object.entries(claims)) {
      const source = pattern.replace("BAD", bad).replace("GOOD", good).replace("#", "(\\d+)");
      const found = sentence.match(`^${source}\\.$`);
      if (found) return isTrue(...found.slice(1).map((it) => Number(it) || it));
    }
    return false;
  }
}
