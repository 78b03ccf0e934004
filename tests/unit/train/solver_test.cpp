#include "train/solver.hpp"

#include <utility>

#include "support.hpp"

namespace game {
namespace {

// As in a textbook, on the boards of src/rules.
double plain_value(const Board& board, Direction direction) {
  const Slide slid = slide(board, direction, classic);
  if (!slid.moved) return 0;
  double sum = 0;
  for (int cell = 0; cell < 9; ++cell) {
    for (const Rank rank : {1, 2}) {
      Board next = slid.board;
      if (std::exchange(next[cell], rank) != 0) continue;
      double best = 0;
      for (const Direction way : directions) best = std::max(best, plain_value(next, way));
      sum += (rank == 1 ? 0.9 : 0.1) * best;
    }
  }
  return slid.points + sum / slid.board.empty_count();
}

TEST_CASE("the solver agrees with plain expectimax, near the end of a game") {
  const Board board = board_of("512 128 256 / 64 1024 32 / 2 2 0", 3);
  const Judgement judgement = Solver(10000).judge(board);
  for (int way = 0; way < 4; ++way) {
    CHECK(judgement.values[way].value_or(0) ==
          doctest::Approx(plain_value(board, directions[way])));
  }
}

}  // namespace
}  // namespace game
