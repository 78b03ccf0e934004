#pragma once

#include <optional>

#include "coach/played_game.hpp"
#include "coach/puzzle.hpp"
#include "coach/reason.hpp"

namespace game {

struct WrongMove {
  int index;
  Direction played;
  Reason flaw;
};

// The move that has put a puzzle's goal out of reach. If the new tiles have done that, it is the
// first move that left the goal to luck. There is none while the goal can still be made. The task
// is that of the game's start.
std::optional<WrongMove> wrong_move_in(const PlayedGame& game, Task task);

}  // namespace game
