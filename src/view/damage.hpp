#pragma once

#include <vector>

#include "view/animation.hpp"

namespace game {

// A rectangle in device pixels. Its right and bottom edges lie just outside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const Area&) const = default;
};

// What turns the picture of one draw list into that of another: erase these, then draw those.
struct Damage {
  std::vector<Area> to_erase;
  DrawList to_draw;
};

// A sprite is erased whole or not at all, so that drawing it again needs no clipping, and a
// see-through one never lies on itself.
Damage damage_between(const DrawList& shown, const DrawList& next);

}  // namespace game
