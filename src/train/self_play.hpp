#pragma once

#include <limits>
#include <tuple>
#include <vector>

#include "train/dealer.hpp"
#include "train/learner.hpp"

namespace game {

// Plays the move that the learner likes best, and teaches it by temporal differences.
template <typename Subject>
class SelfPlay {
 public:
  float lambda = 0.5F;  // how much of a target is the outcome, not the next guess
  float gain = 1;       // how much of an error is learnt
  Learner learner;
  Dealer dealer;
  std::int64_t moves = 0;

  // Plays to the end, from a board that has yet to get its new tile. Returns what it won.
  double play_from(Packed slid) {
    path_.clear();
    while (!Subject::is_done(slid) && step(dealer.with_new_tile(slid, Subject::size))) {
      slid = path_.back().board;
    }
    return learn_path(0);
  }

  // Plays short stretches, each after a few random moves from some board of the last game. Or the
  // learner would know only its own tidy boards, and underrate the moves that people make.
  void stray(int times) {
    constexpr int length = 20;
    const std::vector<Slid> game = path_;
    while (times-- > 0) {
      Packed slid = game[dealer.roll(static_cast<int>(game.size()))].board;
      for (int whims = 1 + dealer.roll(3); whims > 0; --whims) {
        const Packed board = dealer.with_new_tile(slid, Subject::size);
        const Packed next = tables_.slides(board)[dealer.roll(4)].board;
        if (next != board) slid = next;
      }
      path_ = {{slid, 0}};
      while (path_.size() < length && step(dealer.with_new_tile(slid, Subject::size))) {
        slid = path_.back().board;
      }
      learn_path(path_.size() == length ? learner.value(Subject::features(slid)) : 0);
    }
  }

 private:
  // Backwards, from the value of its last board. Returns what was won on it.
  double learn_path(float target) {
    moves += std::ssize(path_);
    double won = 0;
    for (auto at = std::ssize(path_) - 1; at >= 0; --at) {
      if (at >= 2) learner.prefetch(Subject::features(path_[at - 2].board));
      const Packed board = path_[at].board;
      const Features features = Subject::features(board);
      learner.learn(features, gain * (target - value(board, features)));
      target = Subject::reward(path_[at]) + lambda * target + (1 - lambda) * value(board, features);
      won += Subject::reward(path_[at]);
    }
    return won;
  }

  float value(Packed board, const Features& features) const {
    return Subject::is_done(board) ? 0 : learner.value(features);
  }

  // Adds the slide that looks best to the path. False if there is none.
  bool step(Packed board) {
    const auto slides = tables_.slides(board);
    std::array<Features, 4> features;
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board != board)
        learner.prefetch(features[way] = Subject::features(slides[way].board));
    }
    int best = -1;
    float best_value = std::numeric_limits<float>::lowest();
    for (int way = 0; way < 4; ++way) {
      const Packed slid = slides[way].board;
      if (slid == board) continue;
      const float sum = Subject::reward(slides[way]) + value(slid, features[way]);
      if (sum > best_value) std::tie(best, best_value) = std::pair(way, sum);
    }
    if (best >= 0) path_.push_back(slides[best]);
    return best >= 0;
  }

  RowTables tables_{classic, Subject::size};
  std::vector<Slid> path_;
};

}  // namespace game
