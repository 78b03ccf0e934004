#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>

#include "coach/judgement.hpp"
#include "rules/rules.hpp"

namespace game {

struct Limits {
  // No deeper search begins once the nodes seen have cost this much. Alone, it is repeatable.
  std::int64_t effort = std::numeric_limits<std::int64_t>::max();
  // If given, it is asked now and then, and can cut a search short.
  std::function<bool()> out_of_time{};
};

// A slot of the transposition table.
struct Memory {
  std::uint64_t key = 0;
  float value = 0;
  int depth = -1;
};

// Expectimax with iterative deepening. A Model tells it about one kind of board:
//   slides(board)            the four slides, each a `board` and its `points`
//   each_spawn(board, f)     calls f(with a new 2, with a new 4) for each empty cell
//   evaluate(board)          a guess at the value of a slid board, above 0
//   key(board)               for the table
//   worth_a_search           below the root, a move's guess must exceed this share of the best one
//   node_cost                the time that a node takes, in units of `Limits::effort`
template <typename Model>
class Search {
 public:
  using Board = typename Model::Board;

  // The table's size is a power of two. It may hold earlier results of the same model.
  Search(const Model& model, const Rules& rules, std::span<Memory> table, const Limits& limits)
      : model_(model),
        four_share_(static_cast<float>(rules.fours_in_ten) / 10),
        table_(table),
        limits_(limits) {}

  Judgement run(const Board& board) {
    const auto slides = model_.slides(board);
    Judgement judgement;
    for (int depth = 0; depth <= max_depth && nodes_ * Model::node_cost < limits_.effort; ++depth) {
      Judgement deeper{.depth = depth};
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
  static constexpr int max_depth = 12;

  float value_of(const auto& slid, int depth) {
    return static_cast<float>(slid.points) + after_slide(slid.board, depth);
  }

  float after_slide(const Board& board, int depth) {
    if (++nodes_ % 256 == 0 && limits_.out_of_time) stopped_ = stopped_ || limits_.out_of_time();
    const std::uint64_t key = model_.key(board);
    Memory& slot = table_[((key + depth) * 0x9E3779B97F4A7C15 >> 40) & (table_.size() - 1)];
    if (slot.key == key && slot.depth == depth) return slot.value;
    const float value = depth == 0 ? model_.evaluate(board) : average_over_spawns(board, depth);
    if (!stopped_) slot = {key, value, depth};
    return value;
  }

  float average_over_spawns(const Board& board, int depth) {
    float sum = 0;
    float cells = 0;
    model_.each_spawn(board, [&](const Board& with_two, const Board& with_four) {
      ++cells;
      if (stopped_) return;
      sum += (1 - four_share_) * best_move(with_two, depth - 1);
      // A 4 is rare, so what follows it is searched less deeply.
      if (four_share_ > 0) sum += four_share_ * best_move(with_four, std::max(depth - 2, 0));
    });
    return sum / cells;
  }

  float best_move(const Board& board, int depth) {
    const auto slides = model_.slides(board);
    std::array<float, 4> guesses{};
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board != board) guesses[way] = value_of(slides[way], 0);
    }
    const float best_guess = std::ranges::max(guesses);
    if (depth == 0) return best_guess;
    float best = 0;
    for (int way = 0; way < 4; ++way) {
      if (guesses[way] > Model::worth_a_search * best_guess)
        best = std::max(best, value_of(slides[way], depth));
    }
    return best;
  }

  const Model& model_;
  float four_share_;
  std::span<Memory> table_;
  const Limits& limits_;
  std::int64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace game
