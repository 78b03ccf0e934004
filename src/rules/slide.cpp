#include "rules/slide.hpp"

namespace game {
namespace {

// A row or column, walked away from the edge that the tiles move towards.
struct Line {
  int edge;
  int step;
};

constexpr Line line_of(int index, int size, Direction direction) {
  switch (direction) {
    case Direction::up: return {index, size};
    case Direction::down: return {size * (size - 1) + index, -size};
    case Direction::left: return {index * size, 1};
    case Direction::right: break;
  }
  return {index * size + size - 1, -1};
}

void slide_line(const Board& before, Line line, int merges_left, Slide& result) {
  int next_free = line.edge;
  Rank mergeable = 0;  // the tile placed last, unless a merge made it
  for (int i = 0, from = line.edge; i < before.size; ++i, from += line.step) {
    const Rank rank = before[from];
    if (rank == 0) continue;
    int to = next_free;
    if (rank == mergeable && merges_left > 0) {
      to -= line.step;
      result.points += face_value(++result.board[to]);
      result.merged[to] = true;
      mergeable = 0;
      --merges_left;
    } else {
      result.board[to] = mergeable = rank;
      next_free += line.step;
    }
    result.destination[from] = static_cast<std::uint8_t>(to);
    result.moved |= to != from;
  }
}

}  // namespace

Slide slide(const Board& board, Direction direction, const Rules& rules) {
  Slide result{.board = {.size = board.size}};
  for (int index = 0; index < board.size; ++index) {
    slide_line(board, line_of(index, board.size, direction), rules.merges_per_line, result);
  }
  return result;
}

bool is_over(const Board& board, const Rules& rules) {
  return std::ranges::none_of(
      directions, [&](Direction direction) { return slide(board, direction, rules).moved; });
}

}  // namespace game
