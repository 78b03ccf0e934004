#pragma once

#include "sdl/screen.hpp"
#include "support.hpp"

namespace game {

inline const Typeface& test_typeface() {
  static const std::string file = read_file(TEST_FONT);
  static const std::vector<std::uint8_t> bytes(file.begin(), file.end());
  static const Typeface typeface(bytes);
  return typeface;
}

inline bool no_faces(SDL_Texture* /*tile*/, Rank /*rank*/, Color /*ink*/) { return false; }

inline std::unique_ptr<Screen> dummy_screen(int width, int height, FacePainter faces = no_faces) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  auto screen = Screen::open(test_typeface(), faces);
  REQUIRE_MESSAGE(screen, SDL_GetError());
  screen->resize(width, height);
  return screen;
}

}  // namespace game
