// The canvas, as C functions for web/element/canvas.ts.
#include "wasm/display.hpp"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/html5.h>

#include "sdl/input.hpp"
#include "sdl/screen.hpp"

EM_JS(void, report_swipe, (int direction), { Module["onSwipe"](direction); })

namespace game {
namespace {

constexpr auto digits = std::to_array<std::uint8_t>({
#include "digits.inc"
});

std::unique_ptr<Screen> screen;
std::optional<Input> input;
Animation animation = Animation::still({});
int side = 0;
Palette palette;

SDL_FPoint css_size() {
  double width = 0;
  double height = 0;
  emscripten_get_element_css_size("#canvas", &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

void on_swipe(Direction direction) { report_swipe(static_cast<int>(direction)); }

}  // namespace

void show(const Animation& next) { animation = next; }

extern "C" {

EMSCRIPTEN_KEEPALIVE bool open_screen(bool gpu) {
  screen = Screen::open(gpu ? Screen::Backend::gpu : Screen::Backend::software, Typeface(digits));
  if (!screen) {
    SDL_Log("SDL cannot draw: %s", SDL_GetError());  // silent unless TRIM_SDL is off
    return false;
  }
  input.emplace(Input::Host{css_size, on_swipe});
  return true;
}

EMSCRIPTEN_KEEPALIVE void close_screen() {
  input.reset();
  screen.reset();
}

EMSCRIPTEN_KEEPALIVE void resize_screen(int device_pixels) {
  side = device_pixels;
  screen->resize(side, side);
}

EMSCRIPTEN_KEEPALIVE void set_swipe_threshold(int css_pixels) { input->set_threshold(css_pixels); }

// For the page to fill: red, green and blue of each colour.
EMSCRIPTEN_KEEPALIVE Palette* palette_bytes() { return &palette; }

// Returns whether another frame is wanted.
EMSCRIPTEN_KEEPALIVE bool draw(double now, float pace) {
  animation.advance(now, pace);
  const Layout layout(side, animation.board_size());
  screen->draw(animation.draw_list(layout), layout.tile_side(), palette);
  return !animation.finished();
}

}  // extern "C"
}  // namespace game
