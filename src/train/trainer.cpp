#include "train/trainer.hpp"

#include <bit>
#include <limits>

#include "rules/spawn.hpp"
#include "train/learner.hpp"

namespace game {
namespace {

constexpr float lambda = 0.5F;  // how much of a target is the outcome, not the next guess
constexpr int head_starts = 10;
constexpr int stages = 20;
constexpr int pruning_stage = 15;

class Trainer {
 public:
  Learner learner;
  std::int64_t moves = 0;

  // Learns from a whole game, whose score it returns, and from several that start in the middle.
  std::int64_t play() {
    for (int game = 0; game < head_starts; ++game) play_from(tidy_board(game % 2 == 0 ? 14 : 13));
    return play_from(with_new_tile(0));
  }

 private:
  std::uint64_t roll() { return random_bits(hash_text("training"), rolls_++); }

  // Some of the tiles from `top` down to 64, in order from a corner. With only its own games to go
  // by, the learner scatters its high tiles, and never finds out that two 8192s could meet.
  Packed tidy_board(int top) {
    constexpr std::array snake{0, 1, 2, 3, 7, 6, 5, 4, 8};
    Packed board = 0;
    for (int rank = top, placed = 0; rank >= 6; --rank) {
      if (below(3, roll()) > 0) board |= static_cast<Packed>(rank) << 4 * snake[placed++];
    }
    return board;
  }

  Packed with_new_tile(Packed board) {
    const std::uint64_t bits = roll();
    Packed empty = empty_cells(board);
    for (int skip = below(std::popcount(empty), bits >> 32); skip > 0; --skip) empty &= empty - 1;
    return board | (empty & -empty) * (below(10, bits) < classic.fours_in_ten ? 2 : 1);
  }

  // Adds the slide that looks best to the path. False if there is none.
  bool step(Packed board) {
    const auto slides = tables_.slides(board);
    std::array<Features, 4> features;
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board != board)
        learner.prefetch(features[way] = features_of(slides[way].board));
    }
    int best = -1;
    float best_value = std::numeric_limits<float>::lowest();
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board == board) continue;
      const float value = static_cast<float>(slides[way].points) + learner.value(features[way]);
      if (value > best_value) std::tie(best, best_value) = std::pair(way, value);
    }
    if (best >= 0) path_.push_back(slides[best]);
    return best >= 0;
  }

  std::int64_t play_from(Packed slid) {
    path_.clear();
    while (step(with_new_tile(slid))) slid = path_.back().board;
    moves += std::ssize(path_);

    std::int64_t score = 0;
    float target = 0;
    for (auto at = std::ssize(path_) - 1; at >= 0; --at) {
      if (at >= 2) learner.prefetch(features_of(path_[at - 2].board));
      const Features features = features_of(path_[at].board);
      learner.learn(features, target - learner.value(features));
      const auto points = static_cast<float>(path_[at].points);
      target = points + lambda * target + (1 - lambda) * learner.value(features);
      score += path_[at].points;
    }
    return score;
  }

  RowTables tables_{classic};
  std::vector<RowTables::Slid> path_;
  std::uint64_t rolls_ = 0;
};

}  // namespace

void train(std::int64_t moves, int corrections, const std::function<void(const Stage&)>& report) {
  Trainer trainer;
  for (int stage = 1; stage <= stages; ++stage) {
    std::int64_t games = 0;
    std::int64_t points = 0;
    for (; games == 0 || trainer.moves < moves * stage / stages; ++games) points += trainer.play();
    trainer.learner.forget_errors();
    if (stage == pruning_stage) trainer.learner.prune(corrections);
    report({trainer.moves, points / games, trainer.learner.encode(corrections)});
  }
}

}  // namespace game
