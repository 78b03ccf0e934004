#include "coach/home.hpp"

#include <utility>

namespace game {

int Home::real(int cell, int size) const {
  int x = cell % size;
  int y = cell / size;
  if (is_column) std::swap(x, y);
  return (is_bottom ? size - 1 - y : y) * size + (is_right ? size - 1 - x : x);
}

Direction Home::real(Direction seen_way) const {
  const int way = is_column ? 3 - static_cast<int>(seen_way) : static_cast<int>(seen_way);
  const bool is_flipped = way % 2 == 0 ? is_bottom : is_right;
  return directions[is_flipped ? way ^ 2 : way];
}

Board Home::real(const Board& seen_board) const {
  Board board = seen_board;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    board[real(cell, board.size)] = seen_board[cell];
  }
  return board;
}

Direction Home::seen(Direction real_way) const {
  return *std::ranges::find(directions, real_way, [this](Direction way) { return real(way); });
}

Board Home::seen(const Board& real_board) const {
  Board board = real_board;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    board[cell] = real_board[real(cell, board.size)];
  }
  return board;
}

Home home_of(const Board& board) {
  Home closest;
  double most = -1;
  for (int choice = 0; choice < 8; ++choice) {
    const Home home = Home::number(choice);
    double sum = 0;
    double row_weight = 1;
    for (int y = 0; y < board.size; ++y, row_weight *= 0.45) {
      double weight = row_weight;
      for (int x = 0; x < board.size; ++x, weight *= 0.75) {
        sum += weight * face_value(board[home.real(y * board.size + x, board.size)]);
      }
    }
    if (sum > most) closest = home;
    most = std::max(most, sum);
  }
  return closest;
}

}  // namespace game
