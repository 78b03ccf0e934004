#pragma once

#include <array>
#include <cstdint>

#include "rules/slide.hpp"

namespace game {

// For any size and any tile: the boards of src/rules, valued by rules of thumb.
struct PlainModel {
  using Board = game::Board;

  static constexpr float worth_a_search = 0;  // rules of thumb are too rough to rule a move out
  static constexpr double node_cost = 7;

  struct Slid {
    Board board;
  };

  Rules rules;

  std::array<Slid, 4> slides(const Board& board) const;
  static float reward(const Slid& /*slid*/) { return 0; }  // points add nothing to a board's health
  static std::uint64_t key(const Board& board);
  static bool is_roomy(const Board& /*board*/) { return false; }
  // From 0 to 1: higher with fewer tiles, in lines that rise or fall steadily.
  static float evaluate(const Board& board);

  static void each_spawn(const Board& board, const auto& visit) {
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      if (board[cell] != 0) continue;
      Board with_two = board;
      Board with_four = board;
      with_two[cell] = 1;
      with_four[cell] = 2;
      visit(with_two, with_four);
    }
  }
};

}  // namespace game
