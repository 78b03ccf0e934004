#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

namespace game {

// A tile is the exponent of its face value: 1 is a 2, 11 is a 2048, 0 is an empty cell.
using Rank = std::uint8_t;

constexpr int min_size = 3;
constexpr int max_size = 8;
constexpr int max_cells = max_size * max_size;
// 67,108,864: all that 64 starting tiles of the highest value can add up to.
constexpr Rank max_rank = 26;

constexpr std::uint32_t face_value(Rank rank) { return rank == 0 ? 0 : 1U << rank; }
constexpr Rank rank_of(std::uint32_t face) { return face == 0 ? 0 : std::countr_zero(face); }

enum class Direction : std::uint8_t { up, right, down, left };
inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

constexpr std::string_view name_of(Direction direction) {
  switch (direction) {
    case Direction::up: return "up";
    case Direction::right: return "right";
    case Direction::down: return "down";
    case Direction::left: break;
  }
  return "left";
}

struct Board {
  int size = 4;
  std::array<Rank, max_cells> ranks{};  // row by row

  constexpr int cell_count() const { return size * size; }
  constexpr Rank& operator[](int cell) { return ranks[cell]; }
  constexpr Rank operator[](int cell) const { return ranks[cell]; }
  constexpr std::span<const Rank> cells() const { return std::span(ranks).first(cell_count()); }
  constexpr Rank top_rank() const { return std::ranges::max(cells()); }
  constexpr int empty_count() const { return static_cast<int>(std::ranges::count(cells(), 0)); }
  constexpr std::uint32_t tile_sum() const {
    std::uint32_t sum = 0;
    for (const Rank rank : cells()) sum += face_value(rank);
    return sum;
  }
  constexpr bool operator==(const Board&) const = default;
};

}  // namespace game
