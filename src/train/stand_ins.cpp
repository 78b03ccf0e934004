#include "train/stand_ins.hpp"

#include <cmath>
#include <vector>

namespace game {
namespace {

using enum Direction;
using Slides = std::array<Slid, 4>;

auto as(const Amateur& amateur) { return std::bind_front(&Amateur::choose, amateur); }

// One who goes by `rate`, but for that share of random moves.
auto by(float slips, auto rate) {
  return [=](Packed board, const Slides& slides, Dealer& dealer) {
    const bool is_slip = dealer.happens(slips);
    return highest_rated(board, slides, [&](Direction way, const Slid& slid) {
      return (is_slip ? 0 : rate(board, way, slid)) + dealer.between(0, 1);
    });
  };
}

bool shifts_top_row(Packed board, const Slid& slid) { return ((board ^ slid.board) & 0xFFFF) != 0; }

// Goes up and left by turns. It goes right for a merge while the top row holds, and down if it
// must.
float swiper(Packed board, Direction way, const Slid& slid) {
  if (way == down) return -100;
  if (way == right && (shifts_top_row(board, slid) || slid.points < 8)) return -50;
  return slid.points > 0 ? 0.8F : 0;
}

// Also thinks of its next move, though not of the new tile.
float planner(Packed /*board*/, Direction way, const Slid& slid) {
  static const RowTables tables(classic, 4);
  constexpr Amateur taste{3, 1.4F, false, 0.3F, 0.1F, 0.004F};
  const float now = taste.liking_for(slid.board);
  float next = now;
  for (const Slid& after : tables.slides(slid.board)) {
    next = std::max(next, taste.liking_for(after.board));
  }
  return 2.5F * (now + next) - (way == down ? 10.0F : 0);
}

// Takes the most points that it can get without moving the tile in the corner.
float collector(Packed board, Direction way, const Slid& slid) {
  const bool moves_corner = (slid.board & 15) < (board & 15);
  return std::log2(1 + static_cast<float>(slid.points)) - (moves_corner ? 20.0F : 0) -
         (way == down ? 30.0F : 0);
}

// Wants neighbours to be alike, and each row heavier than the one below it.
float smoother(Packed /*board*/, Direction way, const Slid& slid) {
  const auto rank = [&](int cell) { return static_cast<int>(slid.board >> 4 * cell & 15); };
  int rating = 6 * rank(0) + 4 * std::popcount(empty_cells(slid.board, 4));
  for (int cell = 0; cell < 16; ++cell) {
    if (rank(cell) == 0) continue;
    if (cell % 4 < 3 && rank(cell + 1) != 0) rating -= std::abs(rank(cell) - rank(cell + 1));
    if (cell < 12) rating -= 2 * std::max(rank(cell + 4) - rank(cell), 0);
  }
  return static_cast<float>(rating) / 2 - (way == down ? 8.0F : 0);
}

}  // namespace

std::span<const StandIn> stand_ins() {
  static const std::vector<StandIn> all{
      {"beginner", true, as({.room = 1, .pairs = 0.5F, .whim = 1, .slips = 0.1F})},
      {"keen", true,
       as({.corner = 4,
           .falloff = 1.5F,
           .room = 0.35F,
           .pairs = 0.25F,
           .order = 0.012F,
           .whim = 0.1F,
           .slips = 0.02F})},
      {"swiper", true, by(0.01F, swiper)},
      {"planner", true, by(0.02F, planner)},
      {"collector", false, by(0.01F, collector)},
      {"smoother", false, by(0.02F, smoother)},
      {"hasty", false,
       as({.corner = 8, .falloff = 2, .room = 1, .dread = 4, .whim = 1, .slips = 0.06F})}};
  return all;
}

const StandIn* stand_in_named(std::string_view name) {
  const auto found = std::ranges::find(stand_ins(), name, &StandIn::name);
  return found == stand_ins().end() ? nullptr : &*found;
}

}  // namespace game
