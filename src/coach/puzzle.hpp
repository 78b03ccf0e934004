#pragma once

#include <optional>

#include "coach/judgement.hpp"
#include "coach/search.hpp"
#include "rules/rules.hpp"

namespace game {

// A tile that is to be made within so many moves.
struct Task {
  Rank goal;
  int moves;
  bool ends_at_goal = false;  // If not, there are also points to play for.

  bool operator==(const Task&) const = default;
};

constexpr int puzzle_effort = 12'000'000;

// For each move, the chance of making the goal within `depth` moves, with the best play and over
// all new tiles. The depth is the least at which one move is certain, or else the task's own.
// Where that is too far to see, it is as deep as the search got. There is no answer if that tells
// too little.
std::optional<Judgement> chances_of(const Task& task, const Board& board, const Rules& rules,
                                    const Limits& limits = {puzzle_effort});

}  // namespace game
