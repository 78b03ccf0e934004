// Holds the English sentences of a review against the game that they are about. It has its own
// classic rules for 4×4, and shares no code with the coach. A board is 16 tiles, row by row.

const ways = ["Up", "Right", "Down", "Left"];
const corners = [0, 3, 12, 15];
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
const topOf = (board) => Math.max(...board);
const distance = (a, b) => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2));
const touch = (board, one, other) =>
  cellsOf(board, one).some((a) => cellsOf(board, other).some((b) => distance(a, b) === 1));
const isFull = (board, edge) => edges[edge].every((cell) => board[cell]);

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

function fitsOdds(words, chance) {
  const numbers = "one two three four five six seven eight nine ten".split(" ");
  const numberIn = (word) => numbers.indexOf(word) + 1 || Number(word);
  const [, about, inTen, oneIn] =
    words.match(/^(about )?(?:(\w+) times in ten|one time in (\w+))$/) ?? [];
  if (words === "almost always") return chance >= 0.949;
  if (!about)
    return Math.abs(chance - (inTen ? numberIn(inTen) / 10 : 1 / numberIn(oneIn))) < 0.001;
  return Math.abs(inTen ? 10 * chance - numberIn(inTen) : 1 / chance - numberIn(oneIn)) <= 0.501;
}

/** With that swipe and at most so many more, new tiles aside. */
const canMake = (board, way, tile, more) => {
  const { after, made } = slide(board, way);
  return (
    made.includes(tile) ||
    (more > 0 && waysFrom(after).some((it) => canMake(after, it, tile, more - 1)))
  );
};

const mayBeForced = (board, isBad) =>
  dealt(board).some(
    ([next]) => waysFrom(next).length > 0 && waysFrom(next).every((way) => isBad(next, way)),
  );

/** Each is a pattern for what follows the name of the swipe, and whether that is true. */
function claimsOn(board, way, better) {
  const [{ after, goesTo, made }, good] = [slide(board, way), slide(board, better)];
  const isTop = (tile) => tile === topOf(board);
  const holding = (cells, tile) => corners.filter((corner) => cells[corner] === tile);
  const leaves = (cells, next, corner) => slide(cells, next).goesTo[corner] !== corner;
  return [
    [/loses at once/, () => chanceOfLosing(board, way, 1) > 0.9999],
    [/loses within (\d) moves/, (moves) => chanceOfLosing(board, way, moves) > 0.9999],
    [
      /loses within (\d) moves, (.+)/,
      (moves, odds) => fitsOdds(odds, chanceOfLosing(board, way, moves)),
    ],
    [/loses (.+)/, (odds) => fitsOdds(odds, chanceOfLosing(board, way, 1))],
    [
      /pulls the (\d+) from its corner/,
      (tile) => holding(board, tile).some((it) => goesTo[it] !== it),
    ],
    [
      /misses the merge to (\d+)/,
      (tile) => good.made.includes(tile) && !canMake(board, way, tile, 1),
    ],
    [
      /slides the (\d+) into the corner, where the (\d+) belongs/,
      (small, tile) => isTop(tile) && holding(after, small).some((it) => !board[it]),
    ],
    [
      /leaves the (\d+) out of its corner/,
      (tile) => isTop(tile) && corners.some((it) => after[it] < tile && good.after[it] >= tile),
    ],
    [
      /you may be forced (\w+), out of the corner/,
      (away) => mayBeForced(after, (_, next) => next === away),
    ],
    [
      /the new tile may force the (\d+) out of its corner/,
      (tile) =>
        holding(after, tile).some((it) =>
          mayBeForced(after, (cells, next) => leaves(cells, next, it)),
        ),
    ],
    [
      /pulls the (\d+) away from the (.+)/,
      (tile, edge) =>
        edgeOf(opposite(way)) === edges[edge] &&
        cellsOf(board, tile).some((it) => goesTo[it] !== it),
    ],
    [
      /leaves the (\d+) wedged between bigger tiles/,
      (tile) =>
        cellsOf(after, tile).some((it) =>
          [1, 4].some((step) =>
            [it - step, it + step].every((side) => distance(it, side) === 1 && after[side] > tile),
          ),
        ),
    ],
    [
      /leaves the (\d+) trapped behind the (\d+)/,
      (small, tile) => small < tile && touch(after, small, tile),
    ],
    [/leaves the (.+) open/, (edge) => !isFull(after, edge) && isFull(good.after, edge)],
    [
      /misses the chance to line up two (\d+)s/,
      (tile) => touch(good.after, tile, tile) && !canMake(board, way, 2 * tile, 1),
    ],
    [
      /gives up the quick way to make (\d+)/,
      (tile) =>
        [2, 3, 4].some(
          (more) => canMake(board, better, tile, more) && !canMake(board, way, tile, more),
        ),
    ],
    [
      /leaves the (\d+) apart from the (\d+)/,
      (one, other) => touch(good.after, one, other) && !touch(after, one, other),
    ],
    [
      /leaves the (\d+) further from the corner/,
      (tile) => cellsOf(board, tile).some((it) => goesTo[it] !== good.goesTo[it]),
    ],
    [
      /passes up a merge, on a crowded board/,
      () => made.length < good.made.length && cellsOf(after, 0).length <= 4,
    ],
  ];
}

/** The same for what a good swipe does. */
function purposesOf(board, way) {
  const { after, goesTo, made } = slide(board, way);
  const riskOf = (it) => chanceOfLosing(board, it, 4);
  const holding = (cells, tile) => corners.filter((corner) => cells[corner] === tile);
  return [
    [
      /is the safest move/,
      () => waysFrom(board).every((it) => it === way || riskOf(it) > riskOf(way)),
    ],
    [/(?:keeps|lines up) two (\d+)s(?: ready to merge)?/, (tile) => touch(after, tile, tile)],
    [/merges two (\d+)s/, (tile) => made.includes(2 * tile)],
    [/puts the (\d+) beside the (\d+)/, (one, other) => touch(after, one, other)],
    [/makes room/, () => made.length > 0],
    [
      /gives up the corner for now/,
      () => holding(board, topOf(board)).some((it) => goesTo[it] !== it),
    ],
    [
      /brings the (\d+) to its corner/,
      (tile) => holding(after, tile).some((it) => board[it] !== tile),
    ],
    [/fills the (.+)/, (edge) => isFull(after, edge) && !isFull(board, edge)],
    [
      /keeps the (\d+) in its corner/,
      (tile) => holding(board, tile).some((it) => goesTo[it] === it),
    ],
    [/keeps the (.+) full/, (edge) => isFull(after, edge) && isFull(board, edge)],
  ];
}

/** A text that fits no pattern is not true. */
function holds(text, claims) {
  for (const [pattern, isTrue] of claims) {
    const found = text.match(`^${pattern.source}$`);
    if (found) return isTrue(...found.slice(1).map((it) => Number(it) || it));
  }
  return false;
}

const sentencesIn = (text) => text.split(/(?<=\.) /).map((it) => it.replace(/\.$/, ""));

const flawsOfHabits = [
  [/^Pulling the top/, /from its corner/],
  [/^Swiping/, /from its corner|away from the/],
  [/^Leaving gaps/, /belongs|out of (its|the) corner|open/],
  [/^Passing up/, /misses|quick way|passes up/],
  [/^Mixing/, /wedged|trapped|apart|further/],
  [/^Taking risks/, /loses/],
];

/** `boards` has one more than `moves`. Each method adds what it finds untrue to `untrue`. */
export class Checker {
  checked = 0;
  untrue = [];
  /** By the index of the move, what has been said against it. */
  #blamed = new Map();

  constructor(boards, moves) {
    Object.assign(this, { boards, moves });
  }

  #note(text, isTrue) {
    this.checked++;
    if (!isTrue) this.untrue.push(text);
  }

  /** What is said of the move with that index. It must name the better one first. */
  comment(index, text) {
    const [board, played] = [this.boards[index], this.moves[index]];
    const [first, ...rest] = sentencesIn(text);
    const [, better, worse] = first.match(/^(\w+) was (?:a little )?better than (\w+)$/) ?? [];
    this.#note(
      `${index + 1}: ${first}`,
      worse === played && better !== played && waysFrom(board).includes(better),
    );
    const [against] = rest;
    if (against?.match(`^(After )?${played}`)) this.#blamed.set(index, against);
    const isRoute = (route) => {
      const end = route
        .split(" → ")
        .reduce(({ after }, way) => slide(after, way), { after: board });
      return route.startsWith(better) && end.made.includes(Number(against.match(/\d+/)));
    };
    const claims = [
      [
        RegExp(`(?:After )?${played},? (.+)`),
        (claim) => holds(claim, claimsOn(board, played, better)),
      ],
      [
        RegExp(`${better} (.+)`),
        (both) => both.split(", and ").every((it) => holds(it, purposesOf(board, better))),
      ],
      [/That way: (.+)/, isRoute],
      [
        /Even the best move loses (\d) times in 10/,
        (times) => Math.abs(Math.min(10 * chanceOfLosing(board, better, 4), 9) - times) <= 0.501,
      ],
      [
        /Every move loses/,
        () => waysFrom(board).every((it) => chanceOfLosing(board, it, 4) > 0.9999),
      ],
    ];
    for (const sentence of rest) this.#note(`${index + 1}: ${sentence}`, holds(sentence, claims));
  }

  /** These three come after all comments. */
  turningPoint(title, flaw) {
    const index = title.match(/^Turning point: move (\d+)\.$/)?.[1] - 1;
    const isChoice = waysFrom(this.boards[index]).length > 1;
    this.#note(`${title} ${flaw}`, isChoice && `${this.#blamed.get(index)}.` === flaw);
  }

  habit(name, cure, count) {
    const [, flaw] = flawsOfHabits.find(([pattern]) => pattern.test(name));
    const swipe = name.startsWith("Leaving") ? undefined : cure.match(/^Swipe (\w+)/)?.[1];
    const cases = [...this.#blamed].filter(
      ([at, text]) => flaw.test(text) && (!swipe || this.moves[at] === swipe),
    );
    const [, times, example] = count.match(/^It cost you (\d+) times\. See move (\d+)\.$/);
    // What names a swipe or an edge counts only the moves that were made in the game's main corner.
    const isPartial = /^(Pulling|Swiping|Leaving)/.test(name);
    const isCount = isPartial ? times <= cases.length : Number(times) === cases.length;
    this.#note(`${name}: ${count}`, isCount && cases.some(([at]) => at === example - 1));

    const edge = edges[cure.match(/\w+ (row|column)/)?.[0]] ?? (swipe && edgeOf(opposite(swipe)));
    if (!edge) return;
    const staysOn = (cells) =>
      this.boards.filter((it) => topOf(it) >= 32 && cells.some((cell) => it[cell] === topOf(it)))
        .length;
    this.#note(cure, staysOn(edge) >= staysOn(edge.map((cell) => 15 - cell)));
  }

  /** How it ended, or what was done well. */
  summary(text) {
    const { boards, moves } = this;
    const last = boards.at(-1);
    const isOver = waysFrom(last).length === 0;
    const isIn = (corner) => (board) => board[corner] === topOf(board);
    const cornered = boards
      .slice(0, -1)
      .filter((it) => corners.some((corner) => isIn(corner)(it))).length;
    const lastLeft = (index) =>
      corners.filter((it) => isIn(it)(boards[index]) && !boards.slice(index + 1).some(isIn(it)));
    const wasGamble = (index, left) => {
      const risks = (way) =>
        [1, 2, 3, 4].slice(left - 1).map((it) => chanceOfLosing(boards[index], way, it));
      const taken = risks(moves[index]);
      return waysFrom(boards[index]).some((way) =>
        risks(way).some((it, at) => taken[at] - it >= 0.499),
      );
    };
    const isForced = (index) => (corner) =>
      waysFrom(boards[index]).every((way) => slide(boards[index], way).goesTo[corner] !== corner);
    const claims = [
      [
        /At move (\d+) you took a big risk, and it lost a game that could have gone on\./,
        (move) => isOver && wasGamble(move - 1, moves.length - move + 1),
      ],
      [
        /Your big tiles had no corner to gather in, .+/,
        () => isOver && cornered < moves.length / 2,
      ],
      [
        /After move (\d+), your top tile was never in its corner again\./,
        (move) => lastLeft(move - 1).some((it) => !isForced(move - 1)(it)),
      ],
      [
        /Move (\d+) left you no move that kept your top tile in its corner, and it never got back\./,
        (move) => lastLeft(move).some(isForced(move)),
      ],
      [
        /The board filled up, with the (\d+) trapped behind the (\d+)\./,
        (small, tile) => isOver && small < tile && touch(last, small, tile),
      ],
      [
        /The board filled up, with two (\d+)s that never met\./,
        (tile) => isOver && cellsOf(last, tile).length >= 2,
      ],
      [/The board filled up with tiles that could not merge\./, () => isOver],
      [
        /You kept your top tile in a corner for (\d+)% of the game\./,
        (percent) => Math.floor((100 * cornered) / moves.length) === percent,
      ],
      [
        /Tight spots in which you found the only good move: (\d+)\./,
        (count) => count <= moves.length - this.#blamed.size,
      ],
    ];
    this.#note(text, holds(text, claims));
  }
}
