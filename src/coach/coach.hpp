#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/network.hpp"
#include "coach/search.hpp"

namespace game {

// For autoplay, and for each move of a review.
constexpr int playing_effort = 1500;

// Judges the moves from a position. It is given a board and the rules, and never the seed.
class Coach {
 public:
  // Without a whole network's file, rules of thumb serve for 4x4 too.
  explicit Coach(std::span<const std::uint8_t> network_file = {});

  bool has_network() const { return network_.has_value(); }

  Judgement judge(const Board& board, const Rules& rules, const Limits& limits);

 private:
  std::optional<Network> network_;
  Rules rules_{};  // that the tables below are for
  std::optional<RowTables> rows_;
  std::vector<Memory> memory_;
};

}  // namespace game
