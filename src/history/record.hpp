#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "history/problem.hpp"
#include "rules/board.hpp"
#include "rules/rules.hpp"

namespace game {

constexpr int max_moves = 1'000'000;
constexpr int max_seed_characters = 256;
constexpr Rank max_starting_rank = 20;
constexpr Rank min_goal_rank = 2;

// What fixes a game before its first move.
struct Setup {
  Rules rules = classic;
  int size = 4;
  Rank goal = default_goal(size);
  std::string seed{};            // UTF-8, in normal form C
  std::optional<Board> board{};  // replaces the starting tiles

  bool operator==(const Setup&) const = default;
};

Problem check(const Setup& setup);

// The help that a player has had, one bit each.
enum Assist : std::uint8_t { used_undo = 1, used_hint = 2, used_autoplay = 4, all_assists = 7 };

// A whole game. Boards and scores are derived from it, never stored.
struct Record {
  Setup setup;
  std::uint8_t assists = 0;
  int cursor = 0;  // how many of the moves are on the board; the rest can be redone
  std::vector<Direction> moves{};

  bool operator==(const Record&) const = default;
};

}  // namespace game
