#pragma once

#include "sdl/screen.hpp"
#include "support.hpp"

namespace game {

inline const Typeface& test_typeface() {
  static const std::string file = read_file(FONT);
  static const std::vector<std::uint8_t> bytes(file.begin(), file.end());
  static const Typeface typeface(bytes);
  return typeface;
}

inline std::unique_ptr<Screen> dummy_screen(int width, int height, FacePainter faces = nullptr) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  auto screen = Screen::open(test_typeface(), faces);
  REQUIRE_MESSAGE(screen, SDL_GetError());
  screen->resize(width, height);
  return screen;
}

}  // namespace game
