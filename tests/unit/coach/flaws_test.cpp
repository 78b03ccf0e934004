#include "coach/reason.hpp"

#include "coach/risk.hpp"
#include "support.hpp"

namespace game {
namespace {

using enum Direction;

// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

TEST_CASE("the chance of losing at once is that of the new tiles that end the game") {
  CHECK(chance_of_losing(board_of(risky), left, classic, 1) == doctest::Approx(0.9));
  CHECK(chance_of_losing(board_of(risky), left, single, 1) == 1);
  CHECK(chance_of_losing(board_of(risky), down, classic, 1) == 0);
}

TEST_CASE("the chance of losing never falls with more moves") {
  Dice dice(9);
  for (int round = 0; round < 300; ++round) {
    const Board board = dice.board(3, 8);
    const Direction way = directions[dice.roll(4)];
    if (!slide(board, way, classic).moved) continue;
    for (int moves = 1; moves < risk_horizon; ++moves) {
      REQUIRE(chance_of_losing(board, way, classic, moves) <=
              chance_of_losing(board, way, classic, moves + 1) + 1e-6F);
    }
  }
}

TEST_CASE("a risk is a reason, told for the fewest moves") {
  const Reason reason = reason_against(board_of(risky), classic, left, down);
  CHECK(reason.fact == Fact::risk);
  CHECK(reason.moves == 1);
  CHECK(reason_against(board_of(risky), classic, down, left).fact != Fact::risk);
}

Reason against(const char* tiles, Direction worse, Direction better) {
  return reason_against(board_of(tiles), classic, worse, better);
}

TEST_CASE("pulling the top tile from its corner is a reason, and marks that tile") {
  const Reason reason = against("0 0 0 0 / 0 0 0 0 / 0 0 2 0 / 0 4 8 256", left, right);
  CHECK(reason.fact == Fact::leaves_corner);
  CHECK(face_value(reason.tile) == 256);
  CHECK(reason.cells == Cells().set(15));
  CHECK(reason.edge == down);
}

TEST_CASE("a big merge that is missed is a reason, but not one that can still be made") {
  const Reason reason = against("256 4 8 16 / 2 0 0 0 / 64 64 0 0", up, left);
  CHECK(reason.fact == Fact::misses_merge);
  CHECK(face_value(reason.tile) == 128);
  CHECK(against("256 4 8 16 / 0 0 0 0 / 2 64 64 0", up, left).fact != Fact::misses_merge);
}

TEST_CASE("dropping a small tile into the empty corner is a reason") {
  const Reason reason = against("0 0 0 0 / 2 0 0 0 / 0 4 8 0 / 0 256 64 16", down, left);
  CHECK(reason.fact == Fact::blocks_corner);
  CHECK(reason.cells == Cells().set(4).set(13));
}

TEST_CASE("being forced away from the edge is a reason") {
  const Reason reason = against("0 0 0 0 / 0 0 8 0 / 16 4 0 0 / 512 256 128 32", down, left);
  CHECK(reason.fact == Fact::forced_away);
}

}  // namespace
}  // namespace game
