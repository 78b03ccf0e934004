#pragma once

#include <algorithm>
#include <string_view>

#include "history/record.hpp"

namespace game {

// What one record is to another, by their set-ups and moves. Cursors and assists do not matter.
enum class Relation : std::uint8_t { unrelated, same, earlier, later, diverged };

constexpr std::string_view name_of(Relation relation) {
  switch (relation) {
    case Relation::unrelated: return "unrelated";
    case Relation::same: return "same";
    case Relation::earlier: return "earlier";
    case Relation::later: return "later";
    case Relation::diverged: return "diverged";
  }
  return "";
}

inline Relation relation_of(const Record& one, const Record& other) {
  if (one.setup != other.setup) return Relation::unrelated;
  const auto [tile, other_tile] = std::ranges::mismatch(one.tiles, other.tiles);
  if (tile != one.tiles.end() && other_tile != other.tiles.end()) return Relation::diverged;
  const auto [rest, other_rest] = std::ranges::mismatch(one.moves, other.moves);
  const bool ends = rest == one.moves.end();
  if (other_rest == other.moves.end()) return ends ? Relation::same : Relation::later;
  return ends ? Relation::earlier : Relation::diverged;
}

}  // namespace game
