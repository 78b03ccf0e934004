#include "coach/puzzle.hpp"

#include "coach/risk.hpp"
#include "support.hpp"

namespace game {
namespace {

Judgement chances_for(const char* faces, unsigned goal, int moves) {
  const Judgement unknown{.depth = -1};
  return chances_of({rank_of(goal), moves}, board_of(faces), classic).value_or(unknown);
}

float best_of(const Judgement& chances) {
  return std::ranges::max(chances.values, std::less()).value_or(-1);
}

// With no table, and no bound.
float plain_chance(const Board& board, Rank goal, int moves) {
  if (board.top_rank() >= goal) return 1;
  const auto onwards = [&](const Board& next) { return plain_chance(next, goal, moves - 1); };
  float best = 0;
  for (const Direction way : directions) {
    const Slide slid = slide(board, way, classic);
    if (moves > 0 && slid.moved)
      best = std::max(best, mean_over_new_tiles(slid.board, classic, onwards));
  }
  return best;
}

TEST_CASE("a puzzle's chances are those of a search of every line") {
  Dice dice(7);
  int open_questions = 0;
  for (int round = 0; round < 500; ++round) {
    const Board board = dice.board(3, 4);
    if (board.top_rank() == 0 || is_over(board, classic)) continue;
    const Task task{static_cast<Rank>(board.top_rank() + 1 + dice.roll(2)), 1 + dice.roll(4)};
    const float chance = plain_chance(board, task.goal, task.moves);
    CHECK(best_of(chances_of(task, board, classic).value_or(Judgement())) ==
          doctest::Approx(chance));
    open_questions += chance > 0 && chance < 1 ? 1 : 0;
  }
  CHECK(open_questions > 20);
}

TEST_CASE("a puzzle's hint takes the shortest certain way, and of two the one to the corner") {
  const Judgement chances = chances_for("32 16 8 8", 64, 50);
  CHECK(chances.depth == 3);
  CHECK(best_of(chances) == 1);
  CHECK(chances.best() == Direction::left);
}

TEST_CASE("a goal that is out of reach has no chance, however far the limit") {
  CHECK(best_of(chances_for("32 16 8 8", 64, 2)) == 0);
  CHECK(best_of(chances_for("2 2", 2048, 400)) == 0);
  CHECK(best_of(chances_for("2 2", 1U << 22, 1'000'000)) == 0);
}

TEST_CASE("a puzzle's search sees no further than its effort allows") {
  const Board board = board_of("32 16 8 8", 6);
  CHECK(best_of(chances_of({6, 12}, board, classic).value_or(Judgement())) == 1);
  CHECK(!chances_of({6, 12}, board, classic, {.effort = 10'000}));
}

TEST_CASE("a puzzle's search stops as soon as its time is up") {
  int questions = 0;
  const Limits limits{endless_effort, [&] { return ++questions == 3; }};
  CHECK(!chances_of({6, 12}, board_of("16 8 4 2 2", 8), classic, limits));
  CHECK(questions == 3);
}

TEST_CASE("a goal that is too far to see gets no answer") {
  CHECK(chances_for("2 2", 2048, 2000).depth == -1);
}

}  // namespace
}  // namespace game
