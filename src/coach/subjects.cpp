#include "coach/subjects.hpp"

#include <bit>

namespace game {
namespace {

constexpr int lowest_wall = 11;

std::uint32_t sum_of(const Board& board) {
  std::uint32_t sum = 0;
  for (const Rank rank : board.cells()) sum += face_value(rank);
  return sum;
}

// The lowest bit of each cell that holds a wall.
constexpr Packed walls_of(Packed board) {
  return board >> 3 & (board >> 2 | (board >> 1 & board)) & 0x1111111111111111;
}

constexpr int rank_at_first(Packed board, Packed cells) {
  return static_cast<int>(board >> std::countr_zero(cells) & 15);
}

// The rank of two equal walls, or 0.
constexpr int pair_in(Packed board) {
  unsigned seen = 0;
  for (Packed rest = walls_of(board); rest != 0; rest &= rest - 1) {
    const int rank = rank_at_first(board, rest);
    if ((seen >> rank & 1) != 0) return rank;
    seen |= 1U << rank;
  }
  return 0;
}

}  // namespace

// The network has seldom seen the highest tiles. Halving all tiles above a value that is missing
// keeps their order and their chances to merge, and gives a position that it knows well.
std::optional<Packed> Usual::packed(Board board) {
  constexpr std::uint32_t familiar_sum = 16'400;
  constexpr int lowest_gap = 8;                   // smaller tiles come and go too quickly
  constexpr std::uint32_t packable_sum = 60'000;  // no search from here can make 65536
  if (board.size != size) return std::nullopt;
  for (int missing = board.top_rank() - 1; missing >= lowest_gap && sum_of(board) > familiar_sum;
       --missing) {
    if (std::ranges::count(board.cells(), missing) > 0) continue;
    for (Rank& rank : board.ranks) rank -= rank > missing ? 1 : 0;
  }
  return sum_of(board) < packable_sum ? std::optional(pack(board)) : std::nullopt;
}

// One tile of each value from 16384 down, as far as the lowest wall or as a pair.
std::optional<Packed> Endgame::packed(const Board& board) {
  if (board.size != size || board.top_rank() != 14) return std::nullopt;
  for (int rank = 14; rank >= lowest_wall; --rank) {
    const auto count = std::ranges::count(board.cells(), rank);
    if (count == 0 || count > 2) return std::nullopt;
    if (count == 2) break;
  }
  return sum_of(board) < 34'000 ? std::optional(pack(board)) : std::nullopt;
}

// Once the walls can merge, each move costs a little. Or it would pay to put 32768 off.
float Endgame::reward(const Slid& slid) {
  constexpr float cost_of_waiting = 50;
  if (is_done(slid.board)) return face_value(15);
  return pair_in(slid.board) != 0 ? -cost_of_waiting : static_cast<float>(slid.points);
}

Packed Endgame::by_roles(Packed board) {
  enum Role : std::uint8_t { wall = lowest_wall, paired, next_to_merge, waiting };
  const auto in_chain = [](int above) {
    if (above == 0) return paired;
    return above == 1 ? next_to_merge : waiting;
  };
  const int pair = pair_in(board);
  Packed roles = board & ~(walls_of(board) * 15);
  for (Packed rest = walls_of(board); rest != 0; rest &= rest - 1) {
    const int above = rank_at_first(board, rest) - pair;
    roles |= (rest & -rest) * (pair == 0 ? wall : in_chain(above));
  }
  return roles;
}

// No game gets beyond 1024, so the network knows nothing of what would.
std::optional<Packed> Small::packed(const Board& board) {
  return board.size == size && sum_of(board) < 2048 ? std::optional(pack(board)) : std::nullopt;
}

Features Small::features(Packed board) {
  // Cells as in a Packed, those of the base first.
  constexpr std::array<std::array<int, 6>, shape_count> shapes{
      {{0, 1, 2, 4, 5, 6}, {0, 1, 2, 5, 4, 8}, {0, 1, 2, 4, 6, 8}, {0, 1, 4, 5, 6, 9}}};
  Features features;
  auto* next = features.data();
  for (const Packed view : orientations(board, size)) {
    for (std::uint32_t shape = 0; shape < shape_count; ++shape, ++next) {
      *next = shape;
      for (const int cell : shapes[shape]) *next = *next << 4 | (view >> 4 * cell & 15);
    }
  }
  return features;
}

}  // namespace game
