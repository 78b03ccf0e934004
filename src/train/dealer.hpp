#pragma once

#include <bit>

#include "coach/packed.hpp"
#include "rules/spawn.hpp"

namespace game {

// The chance in training. It is seeded, so that a command makes the same file each time.
class Dealer {
 public:
  int roll(int sides) { return below(sides, next()); }

  Packed with_new_tile(Packed board, int size) {
    const std::uint64_t bits = next();
    Packed empty = empty_cells(board, size);
    for (int skip = below(std::popcount(empty), bits >> 32); skip > 0; --skip) empty &= empty - 1;
    return board | (empty & -empty) * (below(10, bits) < classic.fours_in_ten ? 2 : 1);
  }

 private:
  std::uint64_t next() { return random_bits(hash_text("training"), rolls_++); }

  std::uint64_t rolls_ = 0;
};

}  // namespace game
