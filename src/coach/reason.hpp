#pragma once

#include <cstdint>
#include <string_view>

#include "rules/board.hpp"
#include "rules/rules.hpp"

// What can be proved against a move from the rules alone, with no network's opinion in it.
namespace game {

constexpr int risk_horizon = 4;  // moves

// That the game is over within `moves` moves, this one among them, however well the rest are
// played.
float chance_of_losing(const Board& board, Direction direction, const Rules& rules, int moves);

enum class Flaw : std::uint8_t { none, risk, corner, merge };

constexpr std::string_view name_of(Flaw flaw) {
  switch (flaw) {
    case Flaw::none: return "none";
    case Flaw::risk: return "risk";
    case Flaw::corner: return "corner";
    case Flaw::merge: return "merge";
  }
  return {};
}

struct Reason {
  Flaw flaw = Flaw::none;
  Direction against = Direction::up;
  int moves = 0;           // of a risk: within how many,
  float chance = 0;        // its chance,
  float added_chance = 0;  // and how much of that the better move avoids
  std::uint32_t tile = 0;  // that leaves its corner, or is not made
};

// The gravest flaw that `worse` has and `better` has not. Both must move a tile.
Reason reason_against(const Board& board, const Rules& rules, Direction worse, Direction better);

}  // namespace game
