#include "foreign/transcript.hpp"

namespace game {

const Board& Transcript::board() const { return timeline_ ? timeline_->position().board : start_; }

int Transcript::move_count() const { return timeline_ ? timeline_->move_count() : 0; }

ReplayProblem Transcript::add_starting_tile(const Placed& tile) {
  if (timeline_ || !tile.is_on(start_) || start_[tile.cell_on(start_)] != 0)
    return ReplayProblem::damaged;
  if (tile.rank < 1 || tile.rank > max_starting_rank) return ReplayProblem::damaged;
  start_[tile.cell_on(start_)] = tile.rank;
  return ReplayProblem::none;
}

ReplayProblem Transcript::play(Direction direction, const Placed& tile) {
  if (!tile.is_on(start_) || start_.top_rank() == 0) return ReplayProblem::damaged;
  if (tile.rank != 1 && tile.rank != 2) return ReplayProblem::other_rules;
  if (!timeline_) timeline_.emplace(setup());
  if (timeline_->is_full()) return ReplayProblem::too_long;
  const bool is_possible = timeline_->play(direction, new_tile(tile.cell_on(start_), tile.rank));
  return is_possible ? ReplayProblem::none : ReplayProblem::other_rules;
}

Reading Transcript::finish() const {
  if (start_.top_rank() == 0) return refusal(ReplayProblem::cut);
  return {.record = timeline_ ? timeline_->record() : Record{setup()}};
}

Setup Transcript::setup() const {
  return {classic, start_.size, default_goal(start_.size), "", start_, /*lists_tiles=*/true};
}

}  // namespace game
