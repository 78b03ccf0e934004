#include "sdl/input.hpp"

#include <utility>

#include "sdl/dummy_screen.hpp"

namespace game {
namespace {

using Moves = std::vector<Direction>;
Moves heard;
Moves missed;

// A window 390 CSS pixels wide at a pixel ratio of 3, fed through SDL's own event queue.
struct Window {
  std::unique_ptr<Screen> screen = dummy_screen(1170, 1170);
  Input input{[] { return SDL_FPoint{390, 390}; }};

  Window() {
    input.intercept([](Swipe it) { (it.is_short ? missed : heard).push_back(it.direction); });
  }

  static void finger(Uint32 type, int x) {
    SDL_Event event{};
    event.type = type;
    event.tfinger.x = static_cast<float>(x) / 390;
    SDL_PushEvent(&event);
  }

  static Moves swipe(int from, int to, bool cancelled = false) {
    finger(SDL_FINGERDOWN, from);
    if (cancelled) finger(Input::cancel_event, to);
    finger(SDL_FINGERUP, to);
    return std::exchange(heard, {});
  }

  static Moves drag(Uint8 button, int distance) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{};
      event.type = type;
      event.button.button = button;
      event.button.y = type == SDL_MOUSEBUTTONUP ? distance : 0;
      SDL_PushEvent(&event);
    }
    return std::exchange(heard, {});
  }
};

TEST_CASE_FIXTURE(Window, "the threshold is exact from every starting point") {
  for (int x = 0; x < 390; ++x) {
    REQUIRE(swipe(x, x + 50).empty());
    REQUIRE(swipe(x, x + 51) == Moves{Direction::right});
  }
  input.set_threshold(20);
  CHECK(swipe(0, 21) == Moves{Direction::right});
}

TEST_CASE_FIXTURE(Window,
                  "a flick that is longer than 10 pixels and shorter than a swipe is a near miss") {
  missed.clear();
  for (const int length : {10, 11, -50, 51}) swipe(100, 100 + length);
  CHECK(missed == Moves{Direction::right, Direction::left});
}

TEST_CASE_FIXTURE(Window, "a finger that leaves the window counts at its full length") {
  CHECK(swipe(20, -70) == Moves{Direction::left});
}

TEST_CASE_FIXTURE(Window, "a cancelled touch is no move, and does not spoil the next") {
  CHECK(swipe(0, 200, true).empty());
  CHECK(swipe(0, 200) == Moves{Direction::right});
}

TEST_CASE_FIXTURE(Window, "a drag with the main mouse button is a swipe") {
  CHECK(drag(SDL_BUTTON_LEFT, 50).empty());
  CHECK(drag(SDL_BUTTON_LEFT, 51) == Moves{Direction::down});
  CHECK(drag(SDL_BUTTON_RIGHT, 99).empty());
  CHECK(SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_FALSE);  // nothing piles up
}

}  // namespace
}  // namespace game
