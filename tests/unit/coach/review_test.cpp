#include "coach/review.hpp"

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
  CHECK(verdict_for(left, {0, 0, 0, 0}).grade == Grade::best);
}

TEST_CASE("the grade follows the loss") {
  for (const auto& [worth, grade] : {std::pair(100.0F, Grade::best),
                                     {99, Grade::good},
                                     {98, Grade::inaccuracy},
                                     {95, Grade::mistake},
                                     {90, Grade::blunder}}) {
    CHECK(verdict_for(down, {100, 1, worth, 1}).grade == grade);
  }
}

TEST_CASE("a best move has merit only if every other is a blunder") {
  CHECK(verdict_for(up, {100, 50, 75, std::nullopt}).merit == 0.25F);
  CHECK(verdict_for(up, {100, 50, 95, std::nullopt}).merit == 0);
  CHECK(verdict_for(up, {100}).merit == 0);
}

TEST_CASE("rules of thumb neither blame nor praise, unless a risk is proved") {
  CHECK(verdict_for(down, {100, 1, 1, 1}, false).grade == Grade::good);
  CHECK(verdict_for(up, {100, 1, 1, 1}, false).merit == 0);
  Coach coach;
  const Board risky = board_of("8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4");
  const Verdict verdict = review_move(coach, risky, classic, left).second;
  CHECK(verdict.grade == Grade::blunder);
  CHECK_FALSE(report_on(std::span(&verdict, 1)).accuracy);
}

TEST_CASE("a game that follows every hint has no fault") {
  Coach coach = learnt_coach();
  for (const int size : {3, 4, 5}) {
    Timeline game({classic, size, default_goal(size), "coach1"});
    while (!game.over() && game.cursor() < 600) {
      const Board board = game.position().board;
      const Direction hint = present(coach.judge(board, classic, {hint_effort}).best());
      REQUIRE(review_move(coach, board, classic, hint).second.grade <= Grade::good);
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

TEST_CASE("a planted move that risks the game is a blunder, and a key moment") {
  Coach coach = learnt_coach();
  int games_with_a_plant = 0;
  for (int round = 0; round < 20; ++round) {
    Timeline game({.seed = "planted " + std::to_string(round)});
    Dice dice(round);
    std::vector<Verdict> verdicts;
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
      verdicts.push_back(review_move(coach, board, classic, played).second);
      game.play(played);
    }
    if (!planted) continue;  // it ended before any such move was on offer
    ++games_with_a_plant;
    CHECK(verdicts.back().grade == Grade::blunder);
    CHECK(verdicts.back().reason.flaw == Flaw::risk);
    CHECK(report_on(verdicts).moments.back() == game.cursor() - 1);
  }
  CHECK(games_with_a_plant >= 15);
}

TEST_CASE("accuracy is the mean place between worst and best, where there was a choice") {
  const std::vector<Verdict> verdicts{{.loss = 0, .worst_loss = 0},
                                      {.loss = 0, .worst_loss = 0.5F},
                                      {.loss = 0.25F, .worst_loss = 0.5F, .cost = 0.25F}};
  const Report report = report_on(verdicts);
  CHECK(report.accuracy == 0.75F);
  CHECK(report.course == std::vector<float>{0, 0, 0, 0.25F});
  CHECK_FALSE(report_on({}).accuracy);
}

TEST_CASE("the worst of moves that hardly differ costs little accuracy") {
  const Verdict trifle{.loss = 0.001F, .worst_loss = 0.001F};
  CHECK(report_on(std::span(&trifle, 1)).accuracy > 0.9F);
}

TEST_CASE("the key moments are the five costliest faults and the two best finds, and no trifles") {
  std::vector<Verdict> verdicts{{.cost = 0.01F, .grade = Grade::good}};
  for (const float cost : {0.2F, 0.5F, 0.2F, 0.1F, 0.9F, 0.3F}) {
    verdicts.push_back({.cost = cost, .grade = Grade::blunder});
  }
  for (const float merit : {0.5F, 0.2F, 0.9F}) verdicts.push_back({.merit = merit});
  CHECK(report_on(verdicts).moments == std::vector{1, 2, 3, 5, 6, 7, 9});
  CHECK(report_on(std::span(verdicts).first(1)).moments.empty());
}

}  // namespace
}  // namespace game
