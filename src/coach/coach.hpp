#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "coach/home.hpp"
#include "coach/search.hpp"
#include "coach/subjects.hpp"

namespace game {

// A board goes to the first of these networks that was trained for such boards.
struct NetworkFile {
  std::string_view name;  // in src/coach/networks, less ".bin"
  int board_size;
};
inline constexpr std::array<NetworkFile, 4> network_files{
    {{"corner", 4}, {"endgame", 4}, {"4x4", 4}, {"3x3", 3}}};

using Networks = std::bitset<network_files.size()>;

// Judges the moves from a position. It is given a board and the rules, and never the seed.
class Coach {
 public:
  // Reads all networks from that folder, or else from the source tree. Throws std::runtime_error if
  // one is missing or damaged.
  static Coach trained(const std::string& folder);
  static Coach trained();
  // It goes by rules of thumb, which are far weaker, until it is given networks to `learn`.
  static Coach untrained() { return {}; }

  // False if the file is no whole network. Where one is missing the next serves, and in the end
  // rules of thumb.
  bool learn(int network, std::span<const std::uint8_t> file);
  // For a build that has no such file. The network is then never said to be lacking.
  void do_without(int network) { is_settled_[network] = true; }

  // What is yet to be learnt for `judge`, and for `judge_for_itself`, to do their best.
  Networks lacking(const Board& board) const;
  Networks lacking_for_itself(const Board& board) const;
  // Whether any for that size has been learnt.
  bool has_network_for(const Board& board) const;

  // For a person who is to play on from there. Hints and grades both come from this.
  Judgement judge(const Board& board, const Rules& rules, const Limits& limits = {},
                  KeptHome kept = {});
  // For the coach's own play, which needs no corner.
  Judgement judge_for_itself(const Board& board, const Rules& rules, const Limits& limits = {});

  // Plays both moves on many times, and says whether `better` clearly does better.
  bool confirms(const Board& board, const Rules& rules, Direction better, Direction worse,
                KeptHome kept = {});

 private:
  Coach() = default;

  // Finds the first network that takes the board, and calls `work` with its model and the packed
  // board. It gives nothing if no network does.
  template <typename Result>
  std::optional<Result> with_model(int first_network, const Board& board, const Rules& rules,
                                   const auto& work);
  const RowTables& rows_for(const Rules& rules, int size);
  Judgement search(int first_network, const Board& board, const Rules& rules, const Limits& limits);

  std::array<std::optional<Network>, network_files.size()> networks_;
  Networks is_settled_;  // learnt, or done without
  std::optional<RowTables> rows_;
  std::pair<Rules, int> rows_are_for_{};
};

}  // namespace game
