#include "coach/outcome.hpp"

namespace game {

Cells cells_of(const Board& board, Rank rank) {
  Cells cells;
  for (int cell = 0; cell < board.cell_count(); ++cell) cells[cell] = board[cell] == rank;
  return cells;
}

Rank highest_merge(const Slide& slid) {
  Rank highest = 0;
  for (int cell = 0; cell < slid.board.cell_count(); ++cell) {
    if (slid.merged[cell]) highest = std::max(highest, slid.board[cell]);
  }
  return highest;
}

Outcome::Outcome(const Board& board, const Rules& game_rules, const Home& board_home,
                 Direction real_way)
    : rules(game_rules),
      home(board_home),
      before(home.seen(board)),
      way(home.seen(real_way)),
      slid(slide(before, way, rules)) {}

bool Outcome::is_cornered() const {
  return after()[0] >= lowest_big_rank && after()[0] == after().top_rank();
}

Cells Outcome::origins(std::initializer_list<int> cells) const {
  Cells ends;
  for (const int cell : cells) ends[cell] = true;
  return origins(ends);
}

Cells Outcome::origins(const Cells& cells) const {
  Cells found;
  for (int cell = 0; cell < before.cell_count(); ++cell) {
    found[cell] = before[cell] != 0 && cells[slid.destination[cell]];
  }
  return found;
}

Cells Outcome::merging(Rank lowest) const {
  Cells found;
  for (int cell = 0; cell < before.cell_count(); ++cell) {
    if (slid.merged[cell] && after()[cell] >= lowest) found |= origins({cell});
  }
  return found;
}

Reason Outcome::real(Reason reason) const {
  const Cells seen = reason.cells;
  for (int cell = 0; cell < before.cell_count(); ++cell) {
    reason.cells[home.real(cell, before.size)] = seen[cell];
  }
  for (Direction& step : reason.route) step = home.real(step);
  reason.move = home.real(way);
  reason.edge = home.real(Direction::up);
  return reason;
}

}  // namespace game
