#pragma once

#include <vector>

#include "coach/coach.hpp"

namespace game {

// A move, and the board after it with any new tile.
struct Step {
  Direction way;
  Board board;
};

struct BothWays {
  std::vector<Step> worse;
  std::vector<Step> better;
};

// Plays two moves on for a few more, to show how they can differ. The new tiles are imagined: of a
// few deals it takes the one in which the difference is plainest. A way to a tile that only the
// better move has is shown as it is, without new tiles.
BothWays both_ways(Coach& coach, const Board& board, const Rules& rules, const Home& home,
                   Direction worse, Direction better);

}  // namespace game
