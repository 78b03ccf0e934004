#pragma once

#include <cstdint>
#include <vector>

#include "sdl/typeface.hpp"
#include "view/palette.hpp"

namespace game {

struct Pixel {
  Color color;
  std::uint8_t alpha = 0;
};

// A rounded square with its number, row by row. Rank 0, the empty cell, has no number.
std::vector<Pixel> tile_image(Rank rank, int side, Color paper, const Typeface& typeface);

}  // namespace game
