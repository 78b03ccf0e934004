#pragma once

#include <vector>

#include "coach/judgement.hpp"
#include "coach/packed.hpp"

namespace game {

// Classic 3x3, solved exactly: the points to come with perfect play. It solves what it is asked,
// and remembers that. The whole game takes about a minute and 800 MB.
class Solver {
 public:
  // The default has room for twice the boards that whole games can reach.
  explicit Solver(std::size_t slots = 1 << 26) : boards_(slots), values_(slots) {}

  Judgement judge(const Board& board);
  // Of a game from its start.
  double mean_score();

 private:
  float after_slide(Packed slid);
  float best_move(Packed board);

  RowTables tables_{classic, 3};
  std::vector<Packed> boards_;
  std::vector<float> values_;
};

}  // namespace game
