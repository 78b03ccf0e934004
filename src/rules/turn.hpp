#pragma once

#include "rules/board.hpp"
#include "rules/slide.hpp"

namespace game {

// One whole move: the slide, then the new tile.
struct Turn {
  Board before;
  Slide slide;
  Board after;
  int spawned_cell = 0;
};

}  // namespace game
