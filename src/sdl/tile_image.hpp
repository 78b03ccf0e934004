#pragma once

#include <vector>

#include "sdl/typeface.hpp"
#include "view/palette.hpp"

namespace game {

// The radius of a tile's corners, as a share of its side.
constexpr float corner_share = 0.1F;

// A rounded square, row by row.
std::vector<Color> blank_tile(int side, Color paper);

// The label's part of a tile, row by row.
std::vector<Color> printed(const Label& label, Color ink, Color paper);

}  // namespace game
