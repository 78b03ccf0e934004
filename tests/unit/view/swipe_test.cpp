#include "view/swipe.hpp"

#include "support.hpp"

namespace game {
namespace {

std::optional<Direction> swiped(int dx, int dy) {
  return swipe_direction({100, 100}, {100 + dx, 100 + dy}, default_swipe_threshold);
}

TEST_CASE("50 pixels are no move, and 51 are one") {
  CHECK_FALSE((swiped(50, 0) || swiped(-50, 0) || swiped(0, 50) || swiped(0, -50)));
  CHECK(swiped(51, 0) == Direction::right);
  CHECK(swiped(-51, 0) == Direction::left);
  CHECK(swiped(0, 51) == Direction::down);
  CHECK(swiped(0, -51) == Direction::up);
}

TEST_CASE("the longer axis decides, not the distance") {
  CHECK(swiped(60, -300) == Direction::up);
  CHECK(swiped(-81, 80) == Direction::left);
  CHECK_FALSE(swiped(80, -80));
  CHECK_FALSE(swiped(50, 49));
}

TEST_CASE("a second finger spoils the gesture until all have lifted") {
  Swipe swipe;
  swipe.press({0, 0});
  swipe.press({0, 0});
  CHECK_FALSE(swipe.release({99, 0}, 50));
  swipe.press({0, 0});
  CHECK_FALSE(swipe.release({99, 0}, 50));
  CHECK_FALSE(swipe.release({99, 0}, 50));
  swipe.press({0, 0});
  CHECK(swipe.release({99, 0}, 50) == Direction::right);
  CHECK_FALSE(swipe.release({99, 0}, 50));
}

}  // namespace
}  // namespace game
