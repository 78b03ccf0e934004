#pragma once

#include <vector>

#include "sdl/typeface.hpp"
#include "view/palette.hpp"

namespace game {

// The radius of a tile's corners, as a share of its side.
constexpr float corner_share = 0.1F;

// These two are rounded squares, row by row. A tile has a darker lip along its lower edge.
std::vector<Color> empty_cell(int side, Color paper);
std::vector<Color> blank_tile(int side, Color paper);

// The label's part of a tile, row by row.
std::vector<Color> printed(const Label& label, Color ink, Color paper);

}  // namespace game
