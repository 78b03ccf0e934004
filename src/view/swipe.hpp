#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "rules/board.hpp"

namespace game {

constexpr int default_swipe_threshold = 50;
// A finger that goes further than this was not meant as a tap.
constexpr int longest_tap = 20;
// The original game moves from here on, so its players flick no further.
constexpr int shortest_flick = 10;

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

// Tells a swipe from a pinch and from a resting hand. Two fingers pinch if they land together, or
// move against each other, and a pinch is left to the browser. Otherwise a finger that lands later
// can swipe, and the earlier ones are taken for the hand that holds the phone.
class Fingers {
 public:
  static constexpr double together_ms = 200;
  static constexpr int trembling = 12;  // A resting finger stays within so many pixels.

  // A finger has landed, anywhere on the page, and now `count` are down.
  void land(double now_ms, int count) {
    landings_.resize(count - 1);  // Any lifted fingers are taken to be the last that landed.
    ignoring_ = !listening_ || (count > 1 && now_ms - landings_.back() < together_ms);
    landings_.push_back(now_ms);
    if (count == 1 || ignoring_) cancel();  // A missed lift must leave no finger stuck.
    for (Start& start : starts_) start.at_last_landing = start.now;
  }

  // Whether the fingers that are down are left to the browser.
  bool ignoring() const { return ignoring_; }
  // From the next landing on.
  void listen(bool listening) { listening_ = listening; }
  void cancel() { starts_.clear(); }

  // It has landed on the play area.
  void press(std::int64_t finger, Point at) {
    std::erase_if(starts_, [&](const Start& start) { return start.finger == finger; });
    if (!ignoring_) starts_.push_back({finger, at, at, at});
  }

  void move(std::int64_t finger, Point to) {
    const auto moved = std::ranges::find(starts_, finger, &Start::finger);
    if (moved == starts_.end()) return;
    moved->now = to;
    const auto opposes = [way = moved->way()](const Start& other) {
      return way.x * other.way().x + way.y * other.way().y < 0;
    };
    ignoring_ = std::ranges::any_of(starts_, opposes);
    if (ignoring_) cancel();
  }

  // The way of a finger that is lifted here, if it has made a flick that is too short for a swipe.
  std::optional<Direction> near_miss(std::int64_t finger, Point at, int threshold) const {
    const auto start = std::ranges::find(starts_, finger, &Start::finger);
    if (start == starts_.end() || swipe_direction(start->at, at, threshold)) return std::nullopt;
    return swipe_direction(start->at, at, shortest_flick);
  }

  std::optional<Direction> release(std::int64_t finger, Point at, int threshold) {
    const auto start = std::ranges::find(starts_, finger, &Start::finger);
    if (start == starts_.end()) return std::nullopt;
    const auto direction = swipe_direction(start->at, at, threshold);
    starts_.erase(start);
    if (direction) cancel();  // the others were resting, however far they slip
    return direction;
  }

 private:
  struct Start {
    std::int64_t finger;
    Point at;
    Point at_last_landing;
    Point now;

    Point way() const {
      const Point shift{now.x - at_last_landing.x, now.y - at_last_landing.y};
      return std::max(std::abs(shift.x), std::abs(shift.y)) > trembling ? shift : Point{};
    }
  };

  std::vector<Start> starts_;
  std::vector<double> landings_;  // of the fingers that are down
  bool listening_ = true;
  bool ignoring_ = false;
};

}  // namespace game
