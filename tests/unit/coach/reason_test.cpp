// tests/support/checker.js holds all these facts against whole games, with rules of its own.
#include "coach/reason.hpp"

#include "coach/both_ways.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

constexpr Home bottom_left = Home::number(0);

Comparison compared(const char* tiles, Direction worse, Direction better) {
  return Explainer(board_of(tiles), classic, bottom_left).compare(worse, better);
}

// Against the move of a hint.
Comparison advised(const char* tiles, Direction worse, int size = 4, Home home = bottom_left) {
  static Coach coach = Coach::trained();
  const Board board = board_of(tiles, size);
  const Direction best = present(coach.judge(board, classic, {hint_effort}, home).best());
  REQUIRE(best != worse);
  return Explainer(board, classic, home).compare(worse, best);
}

BothWays shown(const char* tiles, Direction worse, Direction better) {
  return both_ways(board_of(tiles), classic, bottom_left, compared(tiles, worse, better));
}

const char* const tidy = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";
const char* const block = "4 0 0 2 / 4 32 0 0 / 64 256 32 16 / 256 128 64 32";
const char* const last_gap = "2 4 0 2 / 4 8 16 8 / 64 128 32 16 / 128 16 8 2";

TEST_CASE("a flaw names its rule, and rings the tile that it speaks of") {
  const Reason flaw = compared(tidy, up, down).flaw;
  CHECK(flaw.fact == Fact::leaves_corner);
  CHECK(flaw.rule == Rule::chain);
  CHECK(flaw.cells == Cells().set(12));
}

TEST_CASE("a tile that leaves the chain is told from one that does not join it") {
  const Reason cut = compared(tidy, right, down).flaw;
  CHECK(cut.fact == Fact::leaves_corner);
  const Reason missed = compared("0 0 0 0 / 0 0 0 0 / 4 4 0 16 / 512 128 64 0", left, down).flaw;
  CHECK(missed.fact == Fact::misses_link);
  CHECK(face_value(missed.tile) == 16);
  const Reason lifted = compared("4 0 0 0 / 8 0 0 0 / 16 0 2 0 / 512 128 64 2", up, left).flaw;
  CHECK(lifted.fact == Fact::cuts_chain);
  CHECK(face_value(lifted.tile) == 128);
}

TEST_CASE("a better move that pulls the top tile from its corner is an exception, and has a gain") {
  const Comparison found = advised("64 8 128 8 / 16 4 16 4 / 256 32 8 2 / 1024 64 0 0", down);
  CHECK(found.better == right);
  CHECK(found.exception == Rule::chain);
  CHECK_FALSE(found.flaw.rule);
  CHECK(found.purpose);
}

TEST_CASE("each warning names a rule, or else what the better move leads to") {
  for (const auto& [tiles, way, size] : {
           std::tuple("64 4 0 0 / 4 128 0 0 / 256 32 8 2 / 1024 64 16 2", right, 4),
           {"0 2 0 0 / 4 8 4 2 / 32 32 32 64 / 1024 512 8 4", right, 4},
           {"0 4 4 / 2 128 32 / 2 64 2", left, 3},
           {"0 0 2 0 / 0 8 4 4 / 2 32 128 4 / 1024 512 64 8", left, 4},
           {"0 0 2 64 / 2 4 8 4 / 16 256 32 4 / 2 1024 256 4", down, 4},
       }) {
    const Comparison found = advised(tiles, way, size, home_of(board_of(tiles, size)));
    CHECK_MESSAGE((found.flaw.rule || found.purpose), tiles);
  }
}

TEST_CASE("a quicker way to a tile is given move by move, and is played until that tile is made") {
  const char* const tiles = "0 0 2 64 / 2 4 8 4 / 16 256 32 4 / 2 1024 256 4";
  const Comparison found = advised(tiles, down);
  REQUIRE(found.purpose.route.size() > 1);
  const std::vector<Step> steps = shown(tiles, down, found.better).better;
  CHECK(steps.size() == found.purpose.route.size());
  CHECK(std::ranges::count(steps.back().board.cells(), 9) == 1);
}

TEST_CASE("a lost spare move is shown by the new tile, and the move that this forces") {
  const std::vector<Step> steps = shown(block, down, left).worse;
  REQUIRE(steps.size() == 2);
  CHECK(is_forced(bottom_left.seen(steps[0].board), classic));
  CHECK(steps[1].way == up);
}

TEST_CASE("a risk is shown by the new tile that ends the game") {
  CHECK(is_over(shown(last_gap, left, right).worse.back().board, classic));
}

TEST_CASE("a lost corner is shown by a new tile in it") {
  CHECK(shown(tidy, up, down).worse.back().board[12] == 1);
}

}  // namespace
}  // namespace game
