#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "coach/amateur.hpp"

namespace game {

// A program that stands in for an ordinary player of 4x4, so that advice can be measured. It is no
// model of any person, and no network learns from it. Its home is at the top left.
struct StandIn {
  std::string_view name;
  // Whether its results were looked at while the coach's method and figures were chosen.
  bool was_used_for_tuning;
  // Takes the board's slides. The game must not be over.
  std::function<Direction(Packed board, const std::array<Slid, 4>& slides, Dealer& dealer)> choose;
};

std::span<const StandIn> stand_ins();
// Null if there is none.
const StandIn* stand_in_named(std::string_view name);

}  // namespace game
