#pragma once

#include "rules/board.hpp"
#include "rules/slide.hpp"

namespace game {

// One whole move: the slide, then the new tile.
struct Turn {
  Board before;
  Slide slide;
  Board after;
  int spawned_cell = 0;
};

// The new tile is where the slide and the board after it differ. Without one, its cell is past the
// board's end.
inline Turn turn_between(const Board& before, const Board& after, Direction direction,
                         const Rules& rules) {
  Turn turn{.before = before, .slide = slide(before, direction, rules), .after = after};
  while (turn.spawned_cell < after.cell_count() &&
         turn.slide.board[turn.spawned_cell] == after[turn.spawned_cell]) {
    ++turn.spawned_cell;
  }
  return turn;
}

}  // namespace game
