#pragma once

#include "history/timeline.hpp"

namespace game {

// How far a game got: the end of its timeline, wherever the cursor is.
struct Summary {
  std::uint32_t score;
  std::uint32_t top_tile;
  bool won;

  bool operator==(const Summary&) const = default;
};

inline Summary summary_of(const Timeline& timeline) {
  const Position last = timeline.position_at(timeline.move_count());
  const Rank top = last.board.top_rank();
  return {last.score, face_value(top), top >= timeline.setup().goal};
}

}  // namespace game
