#pragma once

#include <algorithm>
#include <optional>

#include "coach/network.hpp"
#include "coach/packed.hpp"

namespace game {

// The tuned path for 4x4: packed boards, valued by the network in points to come.
struct LearntModel {
  using Board = Packed;

  static constexpr float worth_a_search = 0.92F;  // what the network rates lower is seldom best
  static constexpr std::int64_t node_cost = 1;

  const RowTables& tables;
  const Network& network;

  auto slides(Packed board) const { return tables.slides(board); }
  static std::uint64_t key(Packed board) { return board; }
  // Never as bad as a lost game, even where the network knows little.
  float evaluate(Packed board) const { return std::max(network.points_to_come(board), 1.0F); }

  static void each_spawn(Packed board, const auto& visit) {
    for (Packed empty = empty_cells(board); empty != 0; empty &= empty - 1) {
      const Packed two = empty & -empty;
      visit(board | two, board | two << 1);
    }
  }
};

// The board as the network should see it, or nothing if it cannot be packed.
std::optional<Packed> familiar_form(Board board);

}  // namespace game
