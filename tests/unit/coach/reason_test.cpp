#include "coach/reason.hpp"

#include "coach/advice.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

Advice advice_for(const char* tiles, int size = 4) {
  const Board board = board_of(tiles, size);
  return advice_on(board, classic, learnt_coach().judge(board, classic, {hint_effort}));
}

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
  CHECK(reason.flaw == Flaw::risk);
  CHECK(reason.moves == 1);
  CHECK(reason_against(board_of(risky), classic, down, left).flaw == Flaw::none);
}

TEST_CASE("pulling the top tile from its corner is a reason, but not moving it to another") {
  const Reason reason = reason_against(board_of("256 8 4 0 / 0 2"), classic, right, left);
  CHECK(reason.flaw == Flaw::corner);
  CHECK(reason.tile == 256);
  CHECK(reason_against(board_of("256 8 4 0 / 0 2"), classic, down, left).flaw == Flaw::none);
}

TEST_CASE("a big merge that is missed is a reason, but not one that can still be made") {
  const Reason reason = reason_against(board_of("2 0 0 0 / 64 64 0 0"), classic, up, left);
  CHECK(reason.flaw == Flaw::merge);
  CHECK(reason.tile == 128);
  CHECK(reason_against(board_of("0 0 0 0 / 2 64 64 0"), classic, up, left).flaw == Flaw::none);
}

TEST_CASE("a hint warns of a move that risks the game") {
  const Advice advice = advice_for(risky);
  CHECK(advice.outlook == Outlook::clear);
  CHECK(advice.warning.flaw == Flaw::risk);
  CHECK(advice.warning.against == left);
}

TEST_CASE("a hint says when every move loses") {
  CHECK(advice_for("2 4 8 16 / 32 64 128 256 / 512 1024 16 32 / 8 8 64 128").outlook ==
        Outlook::lost);
}

TEST_CASE("a hint says when moves are too close to call, and when there is only one") {
  CHECK(advice_for("2").outlook == Outlook::close);
  CHECK(advice_for("2", 5).outlook == Outlook::close);
  CHECK(advice_for("2 4 8 16").outlook == Outlook::forced);
}

}  // namespace
}  // namespace game
