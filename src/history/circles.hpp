#pragma once

#include "history/timeline.hpp"

namespace game {

// Makes games for tests and benchmarks: left, down, right, up and round again, until there are
// that many moves or none is left. On 8x8 this lasts for a million.
inline void play_in_circles(Timeline& timeline, int moves) {
  for (int turn = 0; timeline.cursor() < moves; ++turn) {
    if (!timeline.play(directions[3 - turn % 4]) && timeline.over()) return;
  }
}

}  // namespace game
