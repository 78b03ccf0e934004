#pragma once

#include <SDL.h>

#include <optional>

#include "view/swipe.hpp"

namespace game {

// Turns SDL's finger and mouse events into moves while it exists. It needs an open Screen.
class Input {
 public:
  // SDL2 reports a cancelled touch as a lifted finger, so the platform pushes this event first.
  static constexpr Uint32 cancel_event = SDL_USEREVENT;

  struct Host {
    SDL_FPoint (*css_size)();  // of the window, now; fingers come as fractions of it
    void (*on_swipe)(Direction);
    void (*on_near_miss)(Direction);
  };

  explicit Input(Host host);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // SDL hears only the play area, so the platform tells these of all landings on the page.
  Fingers& fingers() { return touch_; }
  void set_threshold(int css_pixels) { threshold_ = css_pixels; }

 private:
  static int filter(void* input, SDL_Event* event);
  std::optional<Direction> read(const SDL_Event& event);
  std::optional<Direction> lift(const SDL_TouchFingerEvent& finger);
  Point point_of(const SDL_TouchFingerEvent& finger) const;

  Host host_;
  int threshold_ = default_swipe_threshold;
  Fingers touch_;
  Fingers mouse_;
};

}  // namespace game
