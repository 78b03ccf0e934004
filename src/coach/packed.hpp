#pragma once

#include <cstdint>
#include <vector>

#include "rules/board.hpp"
#include "rules/rules.hpp"

namespace game {

// A 4x4 board with four bits a cell, the first cell lowest. It holds no tile above 32768.
// A 3x3 board lies in its top left corner.
using Packed = std::uint64_t;

constexpr Packed pack(const Board& board) {
  Packed packed = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    packed |= Packed{board[cell]} << (16 * (cell / board.size) + 4 * (cell % board.size));
  }
  return packed;
}

// The lowest bit of each empty cell.
constexpr Packed empty_cells(Packed board, int size) {
  board |= board >> 2;
  return ~(board | board >> 1) & (size == 3 ? 0x011101110111 : 0x1111111111111111);
}

// Exchanges the bits of `mask` with those `distance` above them.
constexpr Packed swap_bits(Packed board, Packed mask, int distance) {
  const Packed difference = (board ^ board >> distance) & mask;
  return board ^ difference ^ difference << distance;
}

constexpr Packed transposed(Packed board) {
  return swap_bits(swap_bits(board, 0x0000F0F00000F0F0, 12), 0x00000000FF00FF00, 24);
}

constexpr Packed mirrored(Packed board) {
  return swap_bits(swap_bits(board, 0x0F0F0F0F0F0F0F0F, 4), 0x00FF00FF00FF00FF, 8);
}

constexpr Packed upside_down(Packed board) {
  return swap_bits(swap_bits(board, 0x0000FFFF0000FFFF, 16), 0x00000000FFFFFFFF, 32);
}

// The board in each way that it can be turned or flipped.
constexpr std::array<Packed, 8> orientations(Packed board, int size) {
  const auto across = [size](Packed view) { return mirrored(view) >> 4 * (4 - size); };
  const auto over = [size](Packed view) { return upside_down(view) >> 16 * (4 - size); };
  const Packed turned = transposed(board);
  return {board,         over(board),         turned,         over(turned),
          across(board), over(across(board)), across(turned), over(across(turned))};
}

struct Slid {
  Packed board;
  std::uint32_t points;
};

// Slides packed boards by looking each row up. The tables are filled from src/rules.
class RowTables {
 public:
  RowTables(const Rules& rules, int size);

  // In the order of `directions`.
  std::array<Slid, 4> slides(Packed board) const {
    const Packed columns = transposed(board);
    const Slid up = slide_rows(columns, left_);
    const Slid down = slide_rows(columns, right_);
    return {Slid{transposed(up.board), up.points}, slide_rows(board, right_),
            Slid{transposed(down.board), down.points}, slide_rows(board, left_)};
  }

 private:
  struct Row {
    std::uint16_t cells;
    std::uint16_t quarter_points;
  };

  static Slid slide_rows(Packed board, const std::vector<Row>& table) {
    Slid slid{};
    for (int shift = 0; shift < 64; shift += 16) {
      const Row row = table[board >> shift & 0xFFFF];
      slid.board |= Packed{row.cells} << shift;
      slid.points += 4U * row.quarter_points;
    }
    return slid;
  }

  std::vector<Row> left_;
  std::vector<Row> right_;
};

}  // namespace game
