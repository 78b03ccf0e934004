#include "coach/lookout.hpp"

#include "coach/both_ways.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

// Up and right pull the 512 from its corner.
const char* const tidy = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";
// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

Coach& coach() {
  static Coach shared = learnt_coach();
  return shared;
}

Watch watch_of(const Board& board) {
  Watch watch{board};
  watch.keeper.see(board);
  return watch;
}

Watch watch_of(const char* tiles) { return watch_of(board_of(tiles)); }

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
    const Reason reason = present(Lookout(coach(), watch_of(board)).warning_for(home.real(down)));
    CHECK(reason.fact == Fact::leaves_corner);
    CHECK(reason.cells == Cells().set(home.real(0, 4)));
  }
}

TEST_CASE("a swipe out of the corner is held back even just after another warning") {
  Watch watch = watch_of("0 0 0 0 / 0 2 0 0 / 4 2 0 0 / 64 16 8 0");
  watch.moves_since_warning = 1;
  CHECK(std::ranges::count(held_in(watch), right) == 1);
}

TEST_CASE("nothing is held back in the opening") {
  CHECK(held_in(watch_of("0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 32 16 8 0")).empty());
}

TEST_CASE("past the goal, only a proven risk is held back") {
  Watch watch = watch_of(tidy);
  watch.goal = rank_of(512);
  CHECK(held_in(watch).empty());
  watch = watch_of(risky);
  watch.goal = rank_of(128);
  CHECK(held_in(watch) == std::vector{left});
}

TEST_CASE("with only rules of thumb, only a proven risk is held back") {
  Coach unlearnt;
  CHECK(held_in(watch_of(tidy), unlearnt).empty());
  CHECK(held_in(watch_of(risky), unlearnt) == std::vector{left});
}

TEST_CASE("a player without a corner is asked for one, and is not warned of losing it") {
  Watch watch{board_of(tidy)};
  for (int move = 0; move < 80; ++move) watch.keeper.see(Home::number(move % 4).real(watch.board));
  CHECK(Lookout(coach(), watch).wants_corner());
  CHECK(held_in(watch).empty());
  watch.keeper.choose(0);
  CHECK_FALSE(Lookout(coach(), watch).wants_corner());
  CHECK_FALSE(held_in(watch).empty());
}

TEST_CASE("the hint's move is never held back, and just after a warning fewer others are") {
  PlayedGame game = as_played(game_by(stand_ins().front().choose, 0));
  game.corner = 0;
  std::size_t usually = 0;
  std::size_t just_after = 0;
  Walk walk(game);
  for (int index = 0; index < std::ssize(game.moves); ++index, walk.step(game)) {
    Watch watch{walk.board(), classic, walk.keeper()};
    const std::vector<Direction> held = held_in(watch);
    if (held.empty()) continue;
    const Judgement hint = coach().judge(watch.board, classic, {hint_effort}, watch.keeper.home());
    REQUIRE(std::ranges::count(held, present(hint.best())) == 0);
    watch.moves_since_warning = 2;
    usually += held.size();
    just_after += held_in(watch).size();
  }
  CHECK(just_after < usually);
}

TEST_CASE("both ways are played on by the rules, each from its own first move") {
  const Board board = board_of(tidy);
  const auto [worse, better] = both_ways(coach(), board, classic, Home::number(0), up, down);
  CHECK(worse.front().way == up);
  CHECK(better.front().way == down);
  for (const std::vector<Step>& steps : {worse, better}) {
    CHECK(steps.size() == 4);
    for (Board before = board; const auto& [way, after] : steps) {
      const Board slid = slide(before, way, classic).board;
      for (int cell = 0; cell < 16; ++cell) CHECK((slid[cell] == 0 || slid[cell] == after[cell]));
      CHECK(after.empty_count() == slid.empty_count() - 1);
      before = after;
    }
  }
}

TEST_CASE("a quick way to a tile is played out until that tile is made") {
  const Timeline game = game_by(stand_ins().front().choose, 2);
  int shown = 0;
  for (int index = 0; index < game.move_count() && shown < 3; ++index) {
    const Board board = game.position_at(index).board;
    const Direction played = game.record().moves[index];
    const Direction best = present(coach().judge(board, classic, {100}).best());
    const Reason flaw = reason_against(board, classic, played, best);
    if (flaw.fact != Fact::misses_way) continue;
    ++shown;
    const Board last =
        both_ways(coach(), board, classic, home_of(board), played, best).better.back().board;
    CHECK(std::ranges::count(last.cells(), flaw.tile) > 0);
  }
  CHECK(shown == 3);
}

}  // namespace
}  // namespace game
