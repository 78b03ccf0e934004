#pragma once

#include <SDL.h>

#include <optional>

#include "view/swipe.hpp"

namespace game {

struct Swipe {
  Direction direction;
  bool is_short = false;  // A flick that is longer than a tap, and too short to be a move.
};

// Turns SDL's finger and mouse events into swipes. It needs an open Screen.
class Input {
 public:
  // SDL2 reports a cancelled touch as a lifted finger, so the platform pushes this event first.
  static constexpr Uint32 cancel_event = SDL_USEREVENT;

  // Fingers come as fractions of the window, so this asks for its size in CSS pixels.
  explicit Input(SDL_FPoint (*css_size)()) : css_size_(css_size) {}
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // The swipe that this event ends, if any.
  std::optional<Swipe> read(const SDL_Event& event);
  // For a browser, which has no event loop. From now on each event is read as it comes.
  void intercept(void (*on_swipe)(Swipe));

  // SDL hears only the play area, so the platform tells these of all landings on the page.
  Fingers& fingers() { return touch_; }
  void set_threshold(int css_pixels) { threshold_ = css_pixels; }

 private:
  static int filter(void* input, SDL_Event* event);
  std::optional<Swipe> lift(const SDL_TouchFingerEvent& finger);
  Point point_of(const SDL_TouchFingerEvent& finger) const;

  SDL_FPoint (*css_size_)();
  void (*on_swipe_)(Swipe) = nullptr;
  int threshold_ = default_swipe_threshold;
  Fingers touch_;
  Fingers mouse_;
};

}  // namespace game
