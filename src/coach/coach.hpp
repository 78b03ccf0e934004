#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>

#include "coach/network.hpp"
#include "coach/packed.hpp"
#include "coach/search.hpp"

namespace game {

constexpr int playing_effort = 2000;  // of autoplay
constexpr int hint_effort = 10'000;

// The networks, in the order in which they are asked whether a board is their business.
struct NetworkFile {
  std::string_view name;  // in src/coach/networks, less ".bin"
  int board_size;
};
inline constexpr std::array<NetworkFile, 3> network_files{{{"endgame", 4}, {"4x4", 4}, {"3x3", 3}}};

// Judges the moves from a position. It is given a board and the rules, and never the seed.
class Coach {
 public:
  // False if the file is no whole network. Where one is missing, rules of thumb serve.
  bool learn(int network, std::span<const std::uint8_t> file);

  Judgement judge(const Board& board, const Rules& rules, const Limits& limits);

 private:
  template <typename Subject>
  std::optional<Judgement> ask(int network, const Board& board, const Rules& rules,
                               const Limits& limits);

  std::array<std::optional<Network>, network_files.size()> networks_;
  std::optional<RowTables> rows_;
  std::pair<Rules, int> rows_are_for_{};
};

}  // namespace game
