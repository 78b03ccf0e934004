#pragma once

#include <cstdint>
#include <string_view>

namespace game {

// Why a game cannot be started or opened.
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

struct Explanation {
  std::string_view name;
  std::string_view message;
  bool out_of_range = false;  // else the text is at fault
};

constexpr Explanation explain(Problem problem) {
  using enum Problem;
  switch (problem) {
    case none: return {"none", ""};
    case not_a_record: return {"notARecord", "This is not the record of a game."};
    case incomplete: return {"incomplete", "The record is incomplete: its end is missing."};
    case damaged: return {"damaged", "The record is damaged: it fails its check."};
    case newer: return {"newer", "The record is from a newer version of the game."};
    case illegal_move: return {"illegalMove", "The record holds a move that cannot be played."};
    case too_many_moves: return {"tooManyMoves", "A game has at most 1,000,000 moves.", true};
    case seed_too_long: return {"seedTooLong", "A seed has at most 256 characters.", true};
    case tile_too_high: return {"tileTooHigh", "A starting tile is at most 1,048,576.", true};
    case empty_board: return {"emptyBoard", "A starting board needs at least one tile.", true};
    case bad_size: return {"badSize", "A board has 3 to 8 rows.", true};
    case bad_goal: return {"badGoal", "A goal is a power of two from 4 to 67,108,864.", true};
  }
  return {};
}

}  // namespace game
