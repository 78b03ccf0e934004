#include "coach/wrong_move.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

constexpr Task task{rank_of(64), 3};

// Each new tile is a 2.
PlayedGame game_of(const char* tiles,
                   std::initializer_list<std::pair<Direction, std::uint8_t>> moves) {
  PlayedGame game{classic, board_of(tiles)};
  for (const auto& [direction, cell] : moves) game.moves.push_back({direction, cell, 1});
  return game;
}

TEST_CASE("no move is wrong while the goal can still be made") {
  CHECK_FALSE(wrong_move_in(game_of("32 16 8 8", {{left, 15}}), task));
}

TEST_CASE("the wrong move is the one that put the goal out of reach") {
  const WrongMove wrong =
      present(wrong_move_in(game_of("32 16 8 8", {{left, 15}, {down, 0}}), task));
  CHECK(wrong.index == 1);
  CHECK(wrong.played == down);
  CHECK(wrong.better == left);
  CHECK(wrong.moves_needed == 2);
}

TEST_CASE("no move is wrong in a puzzle that could never be solved") {
  CHECK_FALSE(wrong_move_in(game_of("32 2", {{down, 0}}), task));
}

TEST_CASE("where the new tile has ended a try, the wrong move is the one that left it to luck") {
  // After Right only a new 4 in line with the other makes 8 in time. After Down that is certain.
  const PlayedGame game = game_of("2 0 0 0 / 2 0 0 0 / 0 0 0 0 / 0 4 0 0", {{right, 0}});
  const Task eight{rank_of(8), 2};
  REQUIRE(present(chances_of(eight, game.start, classic)).values[static_cast<int>(right)] > 0);
  const WrongMove wrong = present(wrong_move_in(game, eight));
  CHECK(wrong.played == right);
  CHECK_FALSE(wrong.moves_needed);
}

}  // namespace
}  // namespace game
