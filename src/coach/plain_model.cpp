#include "coach/plain_model.hpp"

#include <cstdlib>

namespace game {
namespace {

constexpr int tile_cost = 40;      // refunded for a tile that can merge
constexpr int mass_cost = 2;       // by the square of a rank, which rewards merging high tiles
constexpr int disorder_cost = 3;   // for a line that both rises and falls
constexpr int step_cost = 4;       // for neighbours of unlike rank
constexpr float half_cost = 8000;  // halves a board's value

int cost_of_line(const Board& board, int first, int step) {
  int cost = 0;
  int rise = 0;
  int fall = 0;
  int last_tile = 0;
  for (int i = 0, cell = first; i < board.size; ++i, cell += step) {
    const int rank = board[cell];
    if (i > 0) {
      const int before = board[cell - step];
      const int change = rank * rank * rank - before * before * before;
      (change > 0 ? rise : fall) += std::abs(change);
    }
    if (rank == 0) continue;
    cost += tile_cost + mass_cost * rank * rank;
    if (last_tile != 0)
      cost += step_cost * std::abs(rank - last_tile) - (rank == last_tile ? tile_cost : 0);
    last_tile = rank;
  }
  return cost + disorder_cost * std::min(rise, fall);
}

}  // namespace

std::array<PlainModel::Slid, 4> PlainModel::slides(const Board& board) const {
  std::array<Slid, 4> result;
  for (int way = 0; way < 4; ++way) result[way].board = slide(board, directions[way], rules).board;
  return result;
}

std::uint64_t PlainModel::key(const Board& board) {
  std::uint64_t hash = board.size;
  for (const Rank rank : board.cells()) hash = (hash ^ hash >> 29 ^ rank) * 0x9E3779B97F4A7C15 + 1;
  return hash;
}

float PlainModel::evaluate(const Board& board) {
  int cost = 0;
  for (int line = 0; line < board.size; ++line) {
    cost += cost_of_line(board, line * board.size, 1) + cost_of_line(board, line, board.size);
  }
  return half_cost / (half_cost + static_cast<float>(cost));
}

}  // namespace game
