#include "coach/reason.hpp"

#include "rules/slide.hpp"

namespace game {
namespace {

constexpr float notable_risk = 0.02F;
constexpr Rank lowest_big_rank = 6;

float risk_after(const Board& slid, const Rules& rules, int moves);

float least_risk(const Board& board, const Rules& rules, int moves) {
  float least = 1;
  for (const Direction way : directions) {
    const Slide next = slide(board, way, rules);
    if (next.moved) least = std::min(least, risk_after(next.board, rules, moves));
    if (least == 0) break;
  }
  return least;
}

float risk_after(const Board& slid, const Rules& rules, int moves) {
  const int empty = slid.empty_count();
  if (empty > moves) return 0;  // each move adds one tile, and only a full board is lost
  const auto fours = static_cast<float>(rules.fours_in_ten);
  float tenths = 0;
  for (int cell = 0; cell < slid.cell_count(); ++cell) {
    if (slid[cell] != 0) continue;
    Board board = slid;
    board[cell] = 1;
    tenths += (10 - fours) * least_risk(board, rules, moves - 1);
    board[cell] = 2;
    if (fours > 0) tenths += fours * least_risk(board, rules, moves - 1);
  }
  return tenths / static_cast<float>(10 * empty);
}

// Told for the fewest moves that show half of it.
Reason added_risk(const Board& worse, const Board& better, const Rules& rules) {
  Reason reason;
  float most = 0;
  for (int moves = risk_horizon; moves >= 1; --moves) {
    const float chance = risk_after(worse, rules, moves);
    if (chance < notable_risk) break;
    const float added = chance - risk_after(better, rules, moves);
    most = std::max(most, added);
    if (added < std::max(notable_risk, most / 2)) continue;
    reason = {.flaw = Flaw::risk, .moves = moves, .chance = chance, .added_chance = added};
  }
  return reason;
}

bool has_top_in_corner(const Board& board) {
  const int last = board.cell_count() - 1;
  const std::array corners{0, board.size - 1, last - (board.size - 1), last};
  return std::ranges::any_of(corners, [&](int cell) { return board[cell] == board.top_rank(); });
}

Rank highest_merge(const Slide& slid) {
  Rank highest = 0;
  for (int cell = 0; cell < slid.board.cell_count(); ++cell) {
    if (slid.merged[cell]) highest = std::max(highest, slid.board[cell]);
  }
  return highest;
}

// Neither this slide nor the next can make the tile. A new tile could only be in the way.
bool misses(const Slide& slid, Rank rank, const Rules& rules) {
  return highest_merge(slid) < rank &&
         std::ranges::all_of(
             directions,
             [&](Direction way) { return highest_merge(slide(slid.board, way, rules)) < rank; });
}

}  // namespace

float chance_of_losing(const Board& board, Direction direction, const Rules& rules, int moves) {
  return risk_after(slide(board, direction, rules).board, rules, moves);
}

Reason reason_against(const Board& board, const Rules& rules, Direction worse, Direction better) {
  const Slide bad = slide(board, worse, rules);
  const Slide good = slide(board, better, rules);
  const Rank top = board.top_rank();
  const Rank merge = highest_merge(good);
  Reason reason = added_risk(bad.board, good.board, rules);
  if (reason.flaw == Flaw::none && top >= lowest_big_rank && has_top_in_corner(board) &&
      has_top_in_corner(good.board) && !has_top_in_corner(bad.board) &&
      bad.board.top_rank() == top) {
    reason = {.flaw = Flaw::corner, .tile = face_value(top)};
  }
  if (reason.flaw == Flaw::none && merge >= lowest_big_rank && misses(bad, merge, rules)) {
    reason = {.flaw = Flaw::merge, .tile = face_value(merge)};
  }
  reason.against = worse;
  return reason;
}

}  // namespace game
