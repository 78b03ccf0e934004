#pragma once

#include "rules/board.hpp"

namespace game {

// Smaller tiles come and go too quickly for their place to matter.
constexpr Rank lowest_big_rank = 5;

// The corner in which a player keeps the top tile, and the edge along which the next ones lie.
// The coach thinks about every board as it is "seen" with its home at the top left, along the top
// row. There, up and left are the safe moves.
struct Home {
  bool is_right = false;
  bool is_bottom = false;
  bool is_column = false;

  // Of the eight that there are. Number 0 is the bottom left, along the bottom row.
  static constexpr Home number(int n) { return {(n & 1) != 0, (n & 2) == 0, (n & 4) != 0}; }

  // Of a seen board, the real cell, direction and board.
  int real(int cell, int size) const;
  Direction real(Direction seen_way) const;
  Board real(const Board& seen_board) const;

  Direction seen(Direction real_way) const;
  Board seen(const Board& real_board) const;
};

// The one that the big tiles lie closest to.
Home home_of(const Board& board);

}  // namespace game
