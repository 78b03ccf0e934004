#include "coach/learnt_model.hpp"

namespace game {
namespace {

constexpr std::uint32_t familiar_sum = 16'400;  // of the tiles on a board
constexpr int lowest_gap = 8;                   // smaller tiles come and go too quickly
constexpr std::uint32_t packable_sum = 60'000;  // no search from here can make 65536

}  // namespace

// The network has seldom seen the highest tiles. Halving all tiles above a value that is missing
// keeps their order and their chances to merge, and gives a position that it knows well.
std::optional<Packed> familiar_form(Board board) {
  if (board.size != 4) return std::nullopt;
  const auto sum = [&] {
    std::uint32_t total = 0;
    for (const Rank rank : board.cells()) total += face_value(rank);
    return total;
  };
  for (int missing = board.top_rank() - 1; missing >= lowest_gap && sum() > familiar_sum;
       --missing) {
    if (std::ranges::count(board.cells(), missing) > 0) continue;
    for (Rank& rank : board.ranks) rank -= rank > missing ? 1 : 0;
  }
  return sum() < packable_sum ? std::optional(pack(board)) : std::nullopt;
}

}  // namespace game
