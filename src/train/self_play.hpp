#pragma once

#include <limits>
#include <utility>
#include <vector>

#include "coach/amateur.hpp"
#include "coach/learnt_model.hpp"
#include "train/learner.hpp"

namespace game {

// Plays the move that the learner likes best, and teaches it by temporal differences.
template <typename Subject>
class SelfPlay {
 public:
  float lambda = 0.5F;  // how much of a target is the outcome, not the next guess
  float gain = 1;       // how much of an error is learnt
  int crowded = 0;      // with so few empty cells, it learns from every new tile that might come
  Learner learner;
  Dealer dealer{"training"};
  std::int64_t moves = 0;

  // Plays to the end, from a board that has yet to get its new tile. Returns what it won.
  double play_from(Packed slid) {
    path_.clear();
    while (!Subject::is_done(slid) && step(dealer.with_new_tile(slid, Subject::size))) {
      slid = path_.back().board;
    }
    return learn_path(0);
  }

  // Plays a whole game in which an amateur makes that share of the moves. Returns its score.
  double play_with(const Amateur& amateur, float share) {
    path_.clear();
    for (Packed slid = dealer.with_new_tile(0, Subject::size);; slid = path_.back().board) {
      const Packed board = dealer.with_new_tile(slid, Subject::size);
      const auto slides = tables_.slides(board);
      if (is_stuck(board, slides)) return learn_path(0);
      path_.push_back(dealer.happens(share)
                          ? slides[static_cast<int>(amateur.choose(board, slides, dealer))]
                          : best_slide(board).first);
    }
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
  using Features = decltype(Subject::features(0));

  // Backwards, from the value of its last board. Returns what was won on it.
  double learn_path(float target) {
    moves += std::ssize(path_);
    double won = 0;
    float next_guess = 0;
    for (auto at = std::ssize(path_) - 1; at >= 0; --at) {
      if (at >= 2) learner.prefetch(Subject::features(path_[at - 2].board));
      const Packed board = path_[at].board;
      const Features features = Subject::features(board);
      // Taking the luck of the one new tile out of the target lets rare risks show through.
      if (std::popcount(empty_cells(board, Subject::size)) <= crowded && !Subject::is_done(board))
        target += mean_over_new_tiles(board) - next_guess;
      learner.learn(features, gain * (target - value(board, features)));
      const float reward = Subject::reward(path_[at]);
      const float guess = value(board, features);
      target = reward + lambda * target + (1 - lambda) * guess;
      next_guess = reward + guess;
      won += reward;
    }
    return won;
  }

  float mean_over_new_tiles(Packed slid) const {
    constexpr float four_share = classic.fours_in_ten / 10.0F;
    const auto worth = [&](Packed board) { return std::max(best_slide(board).second, 0.0F); };
    float sum = 0;
    float cells = 0;
    LearntModel<Subject>::each_spawn(slid, [&](Packed with_two, Packed with_four) {
      sum += (1 - four_share) * worth(with_two) + four_share * worth(with_four);
      ++cells;
    });
    return sum / cells;
  }

  float value(Packed board, const Features& features) const {
    return Subject::is_done(board) ? 0 : learner.value(features);
  }

  // The slide that looks best, and its value. If there is none, the board stays as it is.
  std::pair<Slid, float> best_slide(Packed board) const {
    const auto slides = tables_.slides(board);
    std::array<Features, 4> features;
    for (int way = 0; way < 4; ++way) {
      if (slides[way].board != board)
        learner.prefetch(features[way] = Subject::features(slides[way].board));
    }
    std::pair best(Slid{board, 0}, std::numeric_limits<float>::lowest());
    for (int way = 0; way < 4; ++way) {
      const Packed slid = slides[way].board;
      if (slid == board) continue;
      const float sum = Subject::reward(slides[way]) + value(slid, features[way]);
      if (sum > best.second) best = {slides[way], sum};
    }
    return best;
  }

  // Adds the best slide to the path. False if there is none.
  bool step(Packed board) {
    const Slid slid = best_slide(board).first;
    if (slid.board != board) path_.push_back(slid);
    return slid.board != board;
  }

  RowTables tables_{classic, Subject::size};
  std::vector<Slid> path_;
};

}  // namespace game
