#include "coach/amateur.hpp"

#include <cstdlib>
#include <vector>

namespace game {
namespace {

struct Line {
  std::uint8_t pairs = 0;
  std::uint8_t disorder = 0;  // the lesser of how much it rises and how much it falls
};

std::vector<Line> all_lines() {
  std::vector<Line> lines(1 << 16);
  for (int cells = 0; cells < 1 << 16; ++cells) {
    int rise = 0;
    int fall = 0;
    for (int at = 0, before = cells & 15, last_tile = 0; at < 4; ++at) {
      const int rank = cells >> 4 * at & 15;
      (rank > before ? rise : fall) += std::abs(rank * rank - before * before);
      lines[cells].pairs += rank != 0 && rank == last_tile ? 1 : 0;
      last_tile = rank != 0 ? rank : last_tile;
      before = rank;
    }
    lines[cells].disorder = std::min(rise, fall);
  }
  return lines;
}

// Within 0.09 of the logarithm to base 2, and unlike std::log2 the same on every machine.
float rough_log(float value) {
  return static_cast<float>(std::bit_cast<std::int32_t>(value) - (127 << 23)) / (1 << 23);
}

}  // namespace

Amateur Amateur::any(Dealer& dealer) {
  return {.corner = dealer.between(1, 6),
          .falloff = dealer.between(1.2F, 1.7F),
          .snakes = dealer.happens(0.5F),
          .room = dealer.between(0.1F, 0.7F),
          .pairs = dealer.between(0, 0.4F),
          .order = dealer.between(0, 0.015F),
          .dread = dealer.between(0, 3),
          .unease = dealer.between(0, 0.5F),
          .whim = dealer.between(0.05F, 0.5F),
          .slips = dealer.between(0, 0.04F)};
}

float Amateur::liking_for(Packed slid) const {
  static const std::vector<Line> lines = all_lines();
  constexpr std::array<int, 16> along_snake{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12};
  constexpr std::array<int, 16> by_distance{0, 2, 4, 6, 3, 5, 7, 9, 6, 8, 10, 12, 9, 11, 13, 15};
  std::array<float, 16> weights{};
  weights[15] = 1;
  for (int steps = 15; steps > 0; --steps) weights[steps - 1] = weights[steps] * falloff;
  float nearness = 0;
  for (int cell = 0; cell < 16; ++cell) {
    const auto tile = static_cast<float>(face_value(slid >> 4 * cell & 15));
    nearness += tile * weights[(snakes ? along_snake : by_distance)[cell]];
  }
  int pair_count = 0;
  int disorder = 0;
  for (const Packed view : {slid, transposed(slid)}) {
    for (int shift = 0; shift < 64; shift += 16) {
      pair_count += lines[view >> shift & 0xFFFF].pairs;
      disorder += lines[view >> shift & 0xFFFF].disorder;
    }
  }
  return corner * rough_log(nearness) +
         room * static_cast<float>(std::popcount(empty_cells(slid, 4))) +
         pairs * static_cast<float>(pair_count) - order * static_cast<float>(disorder);
}

Direction Amateur::choose(Packed board, const std::array<Slid, 4>& slides, Dealer& dealer) const {
  const bool is_slip = dealer.happens(slips);
  const std::array<float, 4> reluctance{0, unease, dread, 0};
  return highest_rated(board, slides, [&](Direction way, const Slid& slid) {
    if (is_slip) return dealer.between(0, 1);
    return liking_for(slid.board) + dealer.between(0, whim) - reluctance[static_cast<int>(way)];
  });
}

}  // namespace game
