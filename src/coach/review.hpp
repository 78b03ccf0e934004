#pragma once

#include <span>
#include <vector>

#include "coach/judgement.hpp"

namespace game {

// What the coach makes of a move that was played.
struct Verdict {
  Direction played = Direction::up;
  Direction best = Direction::up;  // the played one, if none is better
  float loss = 0;                  // as a share of the best move's worth
  float worst_loss = 0;            // of all moves on offer
};

Verdict verdict_on(Direction played, const Judgement& judgement);

// What the verdicts on a game add up to. docs/coach.md explains the figures.
struct Report {
  float accuracy = 1;
  int best_moves = 0;
  std::vector<float> course{0};  // the losses so far, at the start and after each move
  std::vector<int> costliest{};  // indices of moves, the worst first
};

Report report_on(std::span<const Verdict> verdicts);

}  // namespace game
