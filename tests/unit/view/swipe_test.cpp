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

void put_down(Fingers& fingers, int finger, double at_ms) {
  fingers.land(at_ms, finger);
  fingers.press(finger, {0, 0});
}

TEST_CASE("two fingers that land together pinch, and spoil no later swipe") {
  Fingers fingers;
  put_down(fingers, 1, 1000);
  put_down(fingers, 2, 1199);
  CHECK(fingers.ignoring());
  CHECK_FALSE(fingers.release(1, {99, 0}, 50));
  CHECK_FALSE(fingers.release(2, {99, 0}, 50));
  put_down(fingers, 1, 1250);
  CHECK_FALSE(fingers.ignoring());
  CHECK(fingers.release(1, {99, 0}, 50) == Direction::right);
  CHECK_FALSE(fingers.release(1, {99, 0}, 50));
}

TEST_CASE("beside a resting hand each swipe is one move, and the hand's slipping none") {
  Fingers fingers;
  put_down(fingers, 1, 1000);
  for (const double now : {1200, 1400}) {
    put_down(fingers, 2, now);
    CHECK(fingers.release(2, {0, 99}, 50) == Direction::down);
  }
  CHECK_FALSE(fingers.release(1, {99, 0}, 50));
}

TEST_CASE("beside a resting hand, swipes count however quickly they follow each other") {
  Fingers fingers;
  put_down(fingers, 1, 1000);
  for (const double now : {1500, 1680, 1860, 1900}) {
    put_down(fingers, 2, now);
    fingers.move(1, {0, -5});
    fingers.move(2, {0, 99});
    CHECK(fingers.release(2, {0, 99}, 50) == Direction::down);
  }
}

TEST_CASE("two fingers that move against each other pinch, however late the second one came") {
  Fingers fingers;
  put_down(fingers, 1, 1000);
  put_down(fingers, 2, 1300);
  fingers.move(1, {-20, 0});
  fingers.move(2, {20, 0});
  CHECK(fingers.ignoring());
  CHECK_FALSE(fingers.release(2, {99, 0}, 50));
  CHECK_FALSE(fingers.release(1, {-99, 0}, 50));
}

TEST_CASE("a finger that lands while the game is not listening stays the browser's") {
  Fingers fingers;
  fingers.listen(false);
  put_down(fingers, 1, 1000);
  fingers.listen(true);
  CHECK(fingers.ignoring());
  CHECK_FALSE(fingers.release(1, {99, 0}, 50));
}

TEST_CASE("a hand that comes to rest in the middle of a swipe does not spoil it") {
  Fingers fingers;
  put_down(fingers, 1, 1000);
  put_down(fingers, 2, 1300);
  CHECK(fingers.release(1, {-99, 0}, 50) == Direction::left);
}

}  // namespace
}  // namespace game
