#pragma once

#include <optional>

#include "foreign/foreign.hpp"
#include "history/timeline.hpp"

namespace game {

// A new tile as a replay states it. None of its figures is checked yet.
struct Placed {
  int x;
  int y;
  int rank;
};

// Plays what a reader finds by our own rules, so that only a game that is possible gets a record.
class Transcript {
 public:
  explicit Transcript(const Board& start) : start_(start) {}

  const Board& board() const { return timeline_ ? timeline_->position().board : start_; }
  int move_count() const { return timeline_ ? timeline_->move_count() : 0; }

  // It is a fault of the move after the last good one.
  Reading refusal(Fault fault) const { return {fault, move_count() + 1}; }

  Fault add_starting_tile(const Placed& tile) {
    if (timeline_ || !is_on_board(tile) || start_[cell_at(tile)] != 0) return Fault::damaged;
    if (tile.rank < 1 || tile.rank > max_starting_rank) return Fault::damaged;
    start_[cell_at(tile)] = tile.rank;
    return Fault::none;
  }

  Fault play(Direction direction, const Placed& tile) {
    if (!is_on_board(tile) || start_.top_rank() == 0) return Fault::damaged;
    if (tile.rank != 1 && tile.rank != 2) return Fault::other_rules;
    if (!timeline_) timeline_.emplace(setup());
    if (timeline_->is_full()) return Fault::too_long;
    const bool is_possible = timeline_->play(direction, new_tile(cell_at(tile), tile.rank));
    return is_possible ? Fault::none : Fault::other_rules;
  }

  Reading finish() const {
    if (start_.top_rank() == 0) return refusal(Fault::cut);
    return {.record = timeline_ ? timeline_->record() : Record{setup()}};
  }

 private:
  Setup setup() const {
    return {classic, start_.size, default_goal(start_.size), "", start_, /*lists_tiles=*/true};
  }
  bool is_on_board(const Placed& tile) const {
    return std::min(tile.x, tile.y) >= 0 && std::max(tile.x, tile.y) < start_.size;
  }
  int cell_at(const Placed& tile) const { return tile.y * start_.size + tile.x; }

  Board start_;
  std::optional<Timeline> timeline_;
};

}  // namespace game
