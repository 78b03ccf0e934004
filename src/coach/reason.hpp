#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "coach/home.hpp"
#include "rules/board.hpp"
#include "rules/rules.hpp"

// What can be said of a move from the rules alone, with no network's opinion in it. The corner and
// the edge are those of the home.
namespace game {

enum class Fact : std::uint8_t {
  none,

  // Flaws. Each is told only if the better move is without it.
  risk,           // It adds to the chance of losing within `moves`.
  leaves_corner,  // It pulls the top tile out of its corner.
  blocks_corner,  // It slides `other_tile` into the empty corner of the top tile.
  stays_out,      // It does not bring the top tile back to its corner.
  forced_away,    // The new tile may leave no move but the one away from the edge.
  forced_out,     // The new tile may leave no move that keeps the top tile in its corner.
  lifts_tile,     // It moves the tile away from the edge.
  misses_merge,   // Neither it nor the next move can make the tile.
  wedges,         // It leaves `other_tile` between the tile and another that is much bigger.
  buries,         // It leaves `other_tile` between the tile and a wall of the home.
  opens_row,      // It leaves a gap in the row along the edge.
  misses_pair,    // It does not line up two of the tile.
  misses_way,     // It leaves no way to make the tile within `moves` more, new tiles aside.
  breaks_chain,   // It leaves the tile apart from `other_tile`, its double.
  drifts,         // It leaves the tile further from the corner.
  crowds,         // It merges less, and leaves few empty cells.

  // What the best move does.
  desperate,        // It is the best move, and still loses with that chance.
  safest,           // Every other move has a higher chance of losing.
  keeps_pair,       // It leaves two big tiles side by side, where they could have merged.
  merges,           // It merges two of the tile.
  lines_up,         // It puts two of the tile side by side.
  joins_chain,      // It puts the tile beside `other_tile`, its double.
  makes_room,       // It merges more than any other move.
  gives_up_corner,  // It takes the top tile out of its corner, and another move would not.
  regains_corner,   // It brings the top tile to its corner.
  fills_row,        // It fills the row along the edge.
  keeps_corner,     // It keeps the top tile in its corner.
  keeps_row,        // It keeps the row along the edge full.
};

// Each is also the key of its words, in web/element/words.
constexpr std::string_view name_of(Fact fact) {
  switch (fact) {
    case Fact::none: return "none";
    case Fact::risk: return "risk";
    case Fact::leaves_corner: return "leavesCorner";
    case Fact::blocks_corner: return "blocksCorner";
    case Fact::stays_out: return "staysOut";
    case Fact::forced_away: return "forcedAway";
    case Fact::forced_out: return "forcedOut";
    case Fact::lifts_tile: return "liftsTile";
    case Fact::misses_merge: return "missesMerge";
    case Fact::wedges: return "wedges";
    case Fact::buries: return "buries";
    case Fact::opens_row: return "opensRow";
    case Fact::misses_pair: return "missesPair";
    case Fact::misses_way: return "missesWay";
    case Fact::breaks_chain: return "breaksChain";
    case Fact::drifts: return "drifts";
    case Fact::crowds: return "crowds";
    case Fact::desperate: return "desperate";
    case Fact::safest: return "safest";
    case Fact::keeps_pair: return "keepsPair";
    case Fact::merges: return "merges";
    case Fact::lines_up: return "linesUp";
    case Fact::joins_chain: return "joinsChain";
    case Fact::makes_room: return "makesRoom";
    case Fact::gives_up_corner: return "givesUpCorner";
    case Fact::regains_corner: return "regainsCorner";
    case Fact::fills_row: return "fillsRow";
    case Fact::keeps_corner: return "keepsCorner";
    case Fact::keeps_row: return "keepsRow";
  }
  return {};
}

using Cells = std::bitset<max_cells>;

struct Reason {
  Fact fact = Fact::none;
  Cells cells{};  // the tiles that are meant, where they lie before the move
  Rank tile = 0;
  Rank other_tile = 0;
  int moves = 0;
  float chance = 0;                // of losing,
  float added_chance = 0;          // and how much of that the better move avoids
  std::vector<Direction> route{};  // the moves that make the tile of `misses_way`
  Direction move = Direction::up;
  Direction edge = Direction::up;  // the side of the board along which the big tiles lie

  explicit operator bool() const { return fact != Fact::none; }
};

// The gravest flaw that `worse` has and `better` has not. Both must move a tile.
Reason reason_against(const Board& board, const Rules& rules, Direction worse, Direction better,
                      KeptHome kept = {});

// At most two things that the best move does: what it gains, and what it does for the corner.
// Together they set it apart, so no other move does all that they say.
std::vector<Reason> reasons_for(const Board& board, const Rules& rules, Direction best,
                                KeptHome kept = {});

}  // namespace game
