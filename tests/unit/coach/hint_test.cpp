#include "coach/hint.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

// A millisecond passes each time that the clock is read.
double time_ms = 0;
double tick() { return ++time_ms; }

// It takes three moves to make 64.
HintRequest puzzle(int moves, bool ends_at_goal) {
  return {board_of("32 16 8 8"), classic, Task{rank_of(64), moves, ends_at_goal}};
}

HintRequest far_goal(double time) {
  return {board_of("32 2 16 4 / 8 32 4 16"), classic, Task{rank_of(128), 2000}, time};
}

TEST_CASE("a hint for a goal within reach needs no network") {
  Coach unlearnt = Coach::untrained();
  const Hint hint = Hinter(unlearnt, tick).hint(puzzle(3, true));
  CHECK(hint.lacking.none());
  CHECK(present(hint.prospect).chance == 1);
  CHECK(hint.judgement.best() == Direction::left);
}

TEST_CASE("a game that ends at its goal is lost once that is out of reach") {
  Coach unlearnt = Coach::untrained();
  const Hint hint = Hinter(unlearnt, tick).hint(puzzle(2, true));
  CHECK(hint.lacking.none());
  CHECK(hint.advice.outlook == Outlook::lost);
}

TEST_CASE("a game for points gets an ordinary hint, and is told that its goal is out of reach") {
  Coach coach = Coach::trained();
  const HintRequest question = puzzle(2, false);
  const Hint hint = Hinter(coach, tick).hint(question);
  CHECK(hint.judgement.values == coach.judge(question.board, classic, {hint_effort}).values);
  CHECK(present(hint.prospect).chance == 0);
}

TEST_CASE("a puzzle with no moves left gets no move") {
  Coach unlearnt = Coach::untrained();
  const Hint hint = Hinter(unlearnt, tick).hint(puzzle(0, false));
  CHECK(hint.lacking.none());
  CHECK_FALSE(hint.judgement.best());
}

TEST_CASE("a hint waits for its network, unless that cannot be had") {
  Coach unlearnt = Coach::untrained();
  Hinter hinter(unlearnt, tick);
  CHECK(names_of(hinter.hint(puzzle(2, false)).lacking) == "corner");
  const Hint hint = hinter.hint(puzzle(2, false), /*is_offline=*/true);
  CHECK(hint.is_makeshift);
  CHECK(hint.judgement.best());
  CHECK(present(hint.prospect).chance == 0);
}

TEST_CASE("a hint of time 0 has the effort of autoplay") {
  Coach coach = Coach::trained();
  const Board board = board_of("32 16 8 8");
  CHECK(Hinter(coach, tick).hint({.board = board, .time_ms = 0}).judgement.nodes ==
        coach.judge(board, classic, {playing_effort}).nodes);
}

TEST_CASE("a puzzle's two searches get two fifths of the time each, also around a download") {
  Coach coach = Coach::untrained();
  Hinter hinter(coach, tick);
  time_ms = 0;
  REQUIRE(hinter.hint(far_goal(100)).lacking.any());
  CHECK(time_ms == doctest::Approx(40).epsilon(0.1));
  REQUIRE(coach.learn(0, network_file("corner")));
  CHECK(hinter.hint(far_goal(100)).judgement.is_learnt);
  CHECK(time_ms == doctest::Approx(80).epsilon(0.1));
}

}  // namespace
}  // namespace game
