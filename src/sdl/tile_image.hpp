#pragma once

#include <span>
#include <vector>

#include "sdl/typeface.hpp"
#include "view/palette.hpp"

namespace game {

// Lets the platform paint a face in place of a number, on clear pixels. False if it has none.
using FacePainter = bool (*)(Rank rank, int side, Color ink, std::span<Color> pixels);

// A rounded square with its face or number, row by row. Rank 0, the empty cell, has neither.
std::vector<Color> tile_image(Rank rank, int side, const Palette& palette, const Typeface& typeface,
                              FacePainter paint_face);

}  // namespace game
