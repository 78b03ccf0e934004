#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "coach/judgement.hpp"
#include "rules/rules.hpp"

namespace game {

constexpr int glancing_effort = 300;
constexpr int playing_effort = 2000;  // of autoplay
constexpr int hint_effort = 10'000;
constexpr std::int64_t endless_effort = 1'000'000'000'000;  // for a search that a clock ends

struct Limits {
  // No deeper search begins once the nodes seen have cost this much. A search with no other limit
  // gives the same answer each time.
  std::int64_t effort = hint_effort;
  // If given, it is asked now and then, and can cut a search short.
  std::function<bool()> out_of_time{};
};

// Expectimax with iterative deepening. A Model tells it about one kind of board:
//   slides(board)            the four slides, each with its `board`
//   reward(slid)             what a slide wins at once
//   each_spawn(board, f)     calls f(with a new 2, with a new 4) for each empty cell
//   is_roomy(board)          whether it matters little if the next new tile is a 2 or a 4
//   evaluate(board)          a guess at the value of a slid board, above 0
//   key(board)               for the table
//   worth_a_search           below the root, a move's guess must exceed this share of the best one
//   node_cost                what a node uses up of `Limits::effort`
template <typename Model>
class Search {
 public:
  using Board = typename Model::Board;

  Search(const Model& model, const Rules& rules, const Limits& limits)
      : model_(model),
        four_share_(static_cast<float>(rules.fours_in_ten) / 10),
        most_nodes_(static_cast<std::int64_t>(
            std::ceil(static_cast<double>(limits.effort) / model.node_cost))),
        table_(std::bit_ceil(static_cast<unsigned>(std::min(2 * most_nodes_, most_slots)))),
        limits_(limits) {}

  Judgement run(const Board& board) {
    const auto slides = model_.slides(board);
    Judgement judgement;
    // Only a crowded board is searched deeply. Its positions repeat so often that a further level
    // costs little, so the depth grows in larger steps. A step that takes far too long is given up.
    for (int depth = 0; depth <= max_depth && nodes_ < most_nodes_; depth += 1 + depth / 4) {
      if (depth > 4) node_limit_ = 3 * most_nodes_;
      Judgement deeper{.depth = depth};
#pragma GCC unroll 1  // The root takes no time, and four copies for each model cost kilobytes.
      for (int way = 0; way < 4; ++way) {
        if (slides[way].board != board) deeper.values[way] = value_of(slides[way], depth);
      }
      if (stopped_) break;
      judgement = deeper;
    }
    judgement.nodes = nodes_;
    return judgement;
  }

 private:
  static constexpr int max_depth = 60;
  static constexpr std::int64_t most_slots = 1 << 19;

  // Of the transposition table. Each search has its own, so that no answer depends on earlier ones.
  struct Slot {
    std::uint64_t key = 0;
    float value = 0;
    int depth = -1;
  };

  float value_of(const auto& slid, int depth) {
    return std::max(model_.reward(slid) + after_slide(slid.board, depth), 0.0F);
  }

  float after_slide(const Board& board, int depth) {
    if (++nodes_ % 256 == 0 && !stopped_)
      stopped_ = nodes_ > node_limit_ || (limits_.out_of_time && limits_.out_of_time());
    const std::uint64_t key = model_.key(board);
    Slot& slot = table_[((key + depth) * 0x9E3779B97F4A7C15 >> 40) & (table_.size() - 1)];
    if (slot.key == key && slot.depth == depth) return slot.value;
    const float value = depth == 0 ? model_.evaluate(board) : average_over_spawns(board, depth);
    if (!stopped_) slot = {key, value, depth};
    return value;
  }

  float average_over_spawns(const Board& board, int depth) {
    // A 4 is rare, so what follows it is searched less deeply, and at the end maybe not at all.
    const float four_share = depth == 1 && model_.is_roomy(board) ? 0 : four_share_;
    float sum = 0;
    float cells = 0;
    model_.each_spawn(board, [&](const Board& with_two, const Board& with_four) {
      ++cells;
      if (stopped_) return;
      sum += (1 - four_share) * best_move(with_two, depth - 1);
      if (four_share > 0) sum += four_share * best_move(with_four, std::max(depth - 2, 0));
    });
    return sum / cells;
  }

  float best_move(const Board& board, int depth) {
    const auto slides = model_.slides(board);
    const int first_depth = Model::worth_a_search > 0 ? 0 : depth;
    std::array<float, 4> guesses{};
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board != board) guesses[way] = value_of(slides[way], first_depth);
    }
    const float best_guess = std::ranges::max(guesses);
    if (first_depth == depth) return best_guess;
    float best = 0;
    for (int way = 0; way < 4; ++way) {
      if (guesses[way] > Model::worth_a_search * best_guess)
        best = std::max(best, value_of(slides[way], depth));
    }
    return best;
  }

  const Model& model_;
  float four_share_;
  std::int64_t most_nodes_;
  std::vector<Slot> table_;
  const Limits& limits_;
  std::int64_t nodes_ = 0;
  std::int64_t node_limit_ = std::numeric_limits<std::int64_t>::max();
  bool stopped_ = false;
};

}  // namespace game
