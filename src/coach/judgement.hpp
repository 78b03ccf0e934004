#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/board.hpp"

namespace game {

// What a search makes of the moves from a position.
struct Judgement {
  // By direction; nothing where no tile would move. A lost game is worth 0.
  std::array<std::optional<float>, 4> values{};
  // If not, the values are rules of thumb, and serve only to rank the moves.
  bool is_learnt = false;
  int depth = 0;
  std::int64_t nodes = 0;
  std::array<Direction, 4> preference = directions;  // among moves of equal value

  std::optional<Direction> best() const {
    const auto value_of = [&](Direction way) { return values[static_cast<int>(way)]; };
    const Direction way = std::ranges::max(preference, std::less(), value_of);
    return value_of(way) ? std::optional(way) : std::nullopt;
  }

  // It is empty where no move is possible.
  std::optional<float> best_value() const { return std::ranges::max(values, std::less()); }

  // The possible moves, the best first.
  std::vector<Direction> ranking() const {
    std::vector<Direction> ways;
    for (const Direction way : preference) {
      const auto is_worse = [&](Direction other) { return loss_of(other) > loss_of(way); };
      if (values[static_cast<int>(way)]) ways.insert(std::ranges::find_if(ways, is_worse), way);
    }
    return ways;
  }

  float loss_of(Direction way) const { return 1 - shares()[static_cast<int>(way)].value_or(0); }

  // Each value as a share of the best. Where all moves lose, all are as good as the best.
  std::array<std::optional<float>, 4> shares() const {
    const float top = std::ranges::max_element(values, std::less())->value_or(0);
    auto result = values;
    for (std::optional<float>& share : result) {
      if (share) share = top > 0 ? *share / top : 1;
    }
    return result;
  }
};

}  // namespace game
