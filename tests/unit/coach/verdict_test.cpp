#include "coach/review.hpp"
#include "coach/risk.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

Verdict verdict_for(Direction played, std::array<std::optional<float>, 4> values,
                    bool is_learnt = true) {
  return verdict_on(board_of("0 0 0 0 / 0 2"), classic, played, {values, is_learnt});
}

TEST_CASE("a move's loss is what it gives up of the best one's worth") {
  const Verdict verdict = verdict_for(down, {std::nullopt, 200, 150, 100});
  CHECK(verdict.best == right);
  CHECK(verdict.loss == 0.25F);
  CHECK(verdict.worst_loss == 0.5F);
}

TEST_CASE("of moves that are worth the same, or that all lose, the played one is best") {
  CHECK(verdict_for(left, {9, 1, 1, 9}).best == left);
  CHECK(verdict_for(left, {0, 0, 0, 0}).best == left);
  CHECK(verdict_for(left, {0, 0, 0, 0}).grade() == Grade::best);
}

TEST_CASE("the grade follows the loss") {
  for (const auto& [worth, grade] : {std::pair(100.0F, Grade::best),
                                     {98, Grade::good},
                                     {96, Grade::inaccuracy},
                                     {92, Grade::mistake},
                                     {85, Grade::blunder}}) {
    CHECK(verdict_for(down, {100, 1, worth, 1}).grade() == grade);
  }
}

TEST_CASE("a loss costs less when most of the game's points are already won") {
  const Board board = board_of("512 0 0 0 / 0 2");  // It took 4,096 points to make.
  CHECK(verdict_on(board, classic, right, {{0, 2048, 4096, 0}, true}).cost == 0.25F);
}

TEST_CASE("rules of thumb blame a move only for a proven risk, or a grave flaw") {
  CHECK(verdict_for(down, {100, 1, 1, 1}, false).grade() == Grade::good);
  Coach coach = Coach::untrained();
  const Board risky = board_of("8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4");
  const Verdict verdict = review_move(coach, risky, classic, left).second;
  CHECK(verdict.grade() == Grade::blunder);
  const Board large = board_of("256 64 16 0 0 / 4 2 0 2", 5);
  CHECK(review_move(coach, large, classic, right).second.slip() == Rule::chain);
}

TEST_CASE("a game that follows every hint has no move below Good") {
  Coach coach = Coach::trained();
  for (const int size : {3, 4, 5}) {
    Timeline game({classic, size, default_goal(size), "coach1"});
    while (!game.over() && game.cursor() < 600) {
      const Board board = game.position().board;
      const Direction hint = present(coach.judge(board, classic, {hint_effort}).best());
      REQUIRE(review_move(coach, board, classic, hint).second.grade() <= Grade::good);
      game.play(hint);
    }
  }
}

// The chance that the tile after this move ends the game, worked out from the rules alone.
float risk_of(const Board& board, Direction direction) {
  const Slide slid = slide(board, direction, classic);
  if (!slid.moved || slid.board.empty_count() != 1) return 0;
  Board with_two = slid.board;
  std::ranges::replace(with_two.ranks, 0, 1);
  return is_over(with_two, classic) ? 0.9F : 0;
}

TEST_CASE("a planted move that risks the game is a blunder, and a slip against staying alive") {
  Coach coach = Coach::trained();
  int games_with_a_plant = 0;
  for (int round = 0; round < 20; ++round) {
    Timeline game({.seed = "planted " + std::to_string(round)});
    Dice dice(round);
    Reviewer reviewer(coach, classic);
    Verdict verdict;
    bool planted = false;
    while (!planted && !game.over()) {
      const Board board = game.position().board;
      Direction played = present(coach.judge(board, classic, {100}).best());
      const Direction whim = directions[dice.roll(4)];
      const Direction riskiest =
          std::ranges::max(directions, {}, [&](Direction way) { return risk_of(board, way); });
      // Where the game is as good as lost, a risk costs little.
      planted = game.cursor() > 100 && risk_of(board, riskiest) > risk_of(board, played) &&
                chance_of_losing(board, played, classic, 2 * risk_horizon) < 0.1F;
      // A tenth of the other moves are random, so that the planted one has rivals.
      if (dice.roll(10) == 0 && slide(board, whim, classic).moved) played = whim;
      if (planted) played = riskiest;
      verdict = review_move(coach, board, classic, played).second;
      reviewer.add(verdict, board);
      game.play(played);
    }
    if (!planted) continue;  // it ended before any such move was on offer
    ++games_with_a_plant;
    CHECK(verdict.grade() == Grade::blunder);
    const Report report = reviewer.report(game.position().board);
    CHECK(report.slips[static_cast<int>(Rule::alive)].back() == game.cursor() - 1);
  }
  CHECK(games_with_a_plant >= 15);
}

}  // namespace
}  // namespace game
