#include "coach/lookout.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

// Up and right pull the 512 from its corner.
const char* const tidy = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";
// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

Coach& coach() {
  static Coach shared = Coach::trained();
  return shared;
}

Watch watch_of(const Board& board) { return {board, classic, home_of(board)}; }

Watch watch_of(const char* tiles, int size = 4) { return watch_of(board_of(tiles, size)); }

std::vector<Direction> held_in(const Watch& watch, Coach& judge = coach()) {
  Lookout lookout(judge, watch);
  std::vector<Direction> held;
  for (const Direction way : directions) {
    if (lookout.warning_for(way)) held.push_back(way);
  }
  return held;
}

TEST_CASE("a costly swipe is held back with its reason, in any corner") {
  for (const Home& home : all_homes()) {
    const Board board = home.real(Home::number(0).seen(board_of(tidy)));
    const Reason reason =
        present(Lookout(coach(), watch_of(board)).warning_for(home.real(down))).flaw;
    CHECK(reason.fact == Fact::leaves_corner);
    CHECK(reason.cells == Cells().set(home.real(0, 4)));
  }
}

TEST_CASE("a swipe out of the corner is held back even just after another warning") {
  Watch watch = watch_of("0 0 0 0 / 0 2 0 0 / 4 2 0 0 / 64 16 8 0");
  watch.moves_since_warning = 1;
  CHECK(std::ranges::count(held_in(watch), right) == 1);
}

TEST_CASE("in the opening only a proven risk is held back") {
  CHECK(held_in(watch_of("0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 32 16 8 0")).empty());
  CHECK(held_in(watch_of("8 16 8 / 4 8 16 / 0 16 4", 3)) == std::vector{left});
}

TEST_CASE("in a puzzle only a proven risk is held back") {
  Watch watch = watch_of(tidy);
  watch.is_puzzle = true;
  CHECK(held_in(watch).empty());
  watch = watch_of(risky);
  watch.is_puzzle = true;
  CHECK(held_in(watch) == std::vector{left});
}

TEST_CASE(
    "without a network, a swipe that unsettles the big tiles is held back, and so is a risk") {
  Coach unlearnt = Coach::untrained();
  CHECK(held_in(watch_of("0 0 0 0 / 0 0 8 0 / 4 2 0 0 / 512 128 64 0"), unlearnt) ==
        std::vector{up, right});
  CHECK(held_in(watch_of(risky), unlearnt) == std::vector{left});
}

TEST_CASE("the rules hold swipes back on 5x5, and past 2048") {
  for (const Watch& watch :
       {watch_of("256 128 16 0 0 / 4 2 0 2", 5), watch_of("4096 1024 16 0 / 4 2 0 2")}) {
    Lookout lookout(coach(), watch);
    CHECK(present(lookout.warning_for(right)).flaw.rule == Rule::chain);
    CHECK_FALSE(lookout.warning_for(left));
  }
}

TEST_CASE("an example shows a rule that decides here, by a swipe that is not held back") {
  const std::vector<Reason> examples = Lookout(coach(), watch_of(tidy)).examples();
  REQUIRE_FALSE(examples.empty());
  CHECK(examples.front().rule == Rule::chain);
  CHECK(examples.front().move == down);
}

TEST_CASE("in the opening no example is a swipe away from the corner") {
  const Watch watch{board_of("4 2 0 0 / 2 0 0 0 / 8 0 0 0 / 32 8 2 0"), classic, Home::number(4)};
  REQUIRE(Ruling(watch.board, classic, watch.home).kept() == std::vector{up});
  CHECK(Lookout(coach(), watch).examples().empty());
}

TEST_CASE("the hint's move is never held back, and just after a warning fewer others are") {
  PlayedGame game = as_played(game_by(stand_ins().front().choose, 0));
  game.home = Home::number(0);
  std::size_t usually = 0;
  std::size_t just_after = 0;
  Walk walk(game);
  for (int index = 0; index < std::ssize(game.moves); ++index, walk.step(game)) {
    Watch watch{walk.board(), classic, walk.keeper().home()};
    const std::vector<Direction> held = held_in(watch);
    if (held.empty()) continue;
    const Judgement hint = coach().judge(watch.board, classic, {hint_effort}, watch.home);
    REQUIRE(std::ranges::count(held, present(hint.best())) == 0);
    watch.moves_since_warning = 2;
    usually += held.size();
    just_after += held_in(watch).size();
  }
  CHECK(just_after < usually);
}

}  // namespace
}  // namespace game
