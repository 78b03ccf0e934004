#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "rules/board.hpp"

namespace game {

// What a search makes of the moves from a position.
struct Judgement {
  // By direction; nothing where no tile would move. A lost game is worth 0.
  std::array<std::optional<float>, 4> values{};
  int depth = 0;
  std::int64_t nodes = 0;

  std::optional<Direction> best() const {
    const auto way = std::ranges::max_element(values, std::less()) - values.begin();
    return values[way] ? std::optional(directions[way]) : std::nullopt;
  }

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
