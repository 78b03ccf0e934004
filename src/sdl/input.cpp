#include "sdl/input.hpp"

#include <cmath>

namespace game {

Input::~Input() { SDL_SetEventFilter(nullptr, nullptr); }

// A filter sees fingers before the renderer's event watch clamps them to the window.
void Input::intercept(void (*on_swipe)(Swipe)) {
  on_swipe_ = on_swipe;
  SDL_SetEventFilter(filter, this);
}

int Input::filter(void* input, SDL_Event* event) {
  Input& self = *static_cast<Input*>(input);
  if (const auto swipe = self.read(*event)) self.on_swipe_(*swipe);
  return event->type == SDL_WINDOWEVENT ? 1 : 0;  // only the renderer wants any more of them
}

std::optional<Swipe> Input::read(const SDL_Event& event) {
  switch (event.type) {
    case SDL_FINGERDOWN: touch_.press(event.tfinger.fingerId, point_of(event.tfinger)); break;
    case SDL_FINGERMOTION: touch_.move(event.tfinger.fingerId, point_of(event.tfinger)); break;
    case SDL_FINGERUP: return lift(event.tfinger);
    case cancel_event: touch_.cancel(); break;
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      mouse_.cancel();  // a context menu may have swallowed the last release
      mouse_.press(0, {event.button.x, event.button.y});
      break;
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      if (const auto way = mouse_.release(0, {event.button.x, event.button.y}, threshold_))
        return Swipe{*way};
      break;
    default: break;
  }
  return std::nullopt;
}

std::optional<Swipe> Input::lift(const SDL_TouchFingerEvent& finger) {
  const Point at = point_of(finger);
  const auto missed = touch_.near_miss(finger.fingerId, at, threshold_);
  if (const auto way = touch_.release(finger.fingerId, at, threshold_)) return Swipe{*way};
  return missed ? std::optional(Swipe{*missed, /*is_short=*/true}) : std::nullopt;
}

// Unrounded, a swipe of exactly 50 pixels can come back from fractions as 50.00001.
Point Input::point_of(const SDL_TouchFingerEvent& finger) const {
  const SDL_FPoint size = css_size_();
  return {static_cast<int>(std::round(finger.x * size.x)),
          static_cast<int>(std::round(finger.y * size.y))};
}

}  // namespace game
