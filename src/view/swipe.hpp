#pragma once

#include <cstdlib>
#include <optional>

#include "rules/board.hpp"

namespace game {

constexpr int default_swipe_threshold = 50;

// In CSS pixels.
struct Point {
  int x = 0;
  int y = 0;
};

// The longer axis decides, and it must be longer than the threshold.
inline std::optional<Direction> swipe_direction(Point start, Point end, int threshold) {
  const int across = std::abs(end.x - start.x);
  const int along = std::abs(end.y - start.y);
  if (across == along || std::max(across, along) <= threshold) return std::nullopt;
  if (across > along) return end.x > start.x ? Direction::right : Direction::left;
  return end.y > start.y ? Direction::down : Direction::up;
}

// Follows a gesture from its first finger down to its last finger up.
class Swipe {
 public:
  void press(Point at) {
    start_ = fingers_++ == 0 ? std::optional(at) : std::nullopt;  // a second finger spoils it
  }

  void cancel() { *this = {}; }

  std::optional<Direction> release(Point at, int threshold) {
    fingers_ = std::max(fingers_ - 1, 0);
    const auto direction = start_ ? swipe_direction(*start_, at, threshold) : std::nullopt;
    start_.reset();
    return direction;
  }

 private:
  int fingers_ = 0;
  std::optional<Point> start_;
};

}  // namespace game
