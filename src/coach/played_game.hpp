#pragma once

#include <cstdint>
#include <vector>

#include "rules/slide.hpp"

namespace game {

// A game as its player saw it, and so without its seed. A move takes three bytes, so that the
// longest game fits into the coach's memory.
struct PlayedGame {
  struct Move {
    Direction direction;
    std::uint8_t new_cell;
    Rank new_rank;
  };

  Rules rules = classic;
  Board start{};
  std::vector<Move> moves{};

  Board after(const Board& before, const Move& move) const {
    Board board = slide(before, move.direction, rules).board;
    board[move.new_cell] = move.new_rank;
    return board;
  }
};

}  // namespace game
