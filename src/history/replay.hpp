#pragma once

#include <utility>

#include "history/record.hpp"
#include "history/timeline.hpp"

namespace game {

// Plays a record into a timeline of its own, so that a bad record harms no running game, and a
// slice at a time, so that a long one freezes no page.
class Replay {
 public:
  explicit Replay(Record record) : record_(std::move(record)), timeline_(record_.setup) {}

  Problem advance(int moves = max_moves) {
    for (; moves > 0 && !done(); --moves) {
      const int at = timeline_.cursor();
      const auto tile = record_.tiles.empty() ? std::nullopt : std::optional(record_.tiles[at]);
      if (!timeline_.play(record_.moves[at], tile)) return Problem::illegal_move;
    }
    if (done()) {
      timeline_.seek(record_.cursor);
      timeline_.mark(record_.assists);
    }
    return Problem::none;
  }

  bool done() const { return timeline_.move_count() == std::ssize(record_.moves); }
  Timeline& timeline() { return timeline_; }

 private:
  Record record_;
  Timeline timeline_;
};

}  // namespace game
