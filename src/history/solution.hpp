#pragma once

#include <optional>
#include <vector>

#include "history/record.hpp"

namespace game {

struct Solution {
  std::optional<std::vector<Direction>> way;
  // Then a way is the shortest, and without one there is none.
  bool tried_all = true;
};

// Looks for the goal within so many moves. The seed fixes each new tile, so no chance is in it.
Solution solve(const Setup& setup, int move_limit);

}  // namespace game
