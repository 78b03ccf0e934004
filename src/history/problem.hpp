#pragma once

#include <cstdint>
#include <string_view>

namespace game {

// Why a game cannot be started or opened. web/element/engine.ts lists these in the same order.
enum class Problem : std::uint8_t {
  none,
  not_a_record,
  incomplete,
  damaged,
  newer,
  illegal_move,
  too_many_moves,
  seed_too_long,
  tile_too_high,
  empty_board,
  bad_size,
  bad_goal,
};

constexpr std::string_view describe(Problem problem) {
  switch (problem) {
    case Problem::none: break;
    case Problem::not_a_record: return "This is not the record of a game.";
    case Problem::incomplete: return "The record is incomplete: its end is missing.";
    case Problem::damaged: return "The record is damaged: it fails its check.";
    case Problem::newer: return "The record is from a newer version of the game.";
    case Problem::illegal_move: return "The record holds a move that cannot be played.";
    case Problem::too_many_moves: return "A game has at most 1,000,000 moves.";
    case Problem::seed_too_long: return "A seed has at most 256 characters.";
    case Problem::tile_too_high: return "A starting tile is at most 1,048,576.";
    case Problem::empty_board: return "A starting board needs at least one tile.";
    case Problem::bad_size: return "A board has 3 to 8 rows.";
    case Problem::bad_goal: return "A goal is a power of two from 4 to 67,108,864.";
  }
  return "";
}

}  // namespace game
