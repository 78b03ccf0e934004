#pragma once

#include <array>
#include <string_view>

#include "rules/board.hpp"

namespace game {

// All that tells one rule set from another.
struct Rules {
  std::string_view name;
  int starting_tiles;
  int fours_in_ten;  // of ten new tiles, how many are a 4
  int merges_per_line;

  constexpr bool operator==(const Rules&) const = default;
};

constexpr Rules classic{
    .name = "classic", .starting_tiles = 2, .fours_in_ten = 1, .merges_per_line = max_size};
constexpr Rules single{
    .name = "single", .starting_tiles = 1, .fours_in_ten = 0, .merges_per_line = 1};
inline constexpr std::array rule_sets{classic, single};

constexpr const Rules* rules_named(std::string_view name) {
  for (const Rules& rules : rule_sets) {
    if (rules.name == name) return &rules;
  }
  return nullptr;
}

constexpr Rank default_goal(int size) { return size == 3 ? 8 : 11; }

}  // namespace game
