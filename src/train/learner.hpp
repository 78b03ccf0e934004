#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coach/network.hpp"

namespace game {

// A network in training: floating-point weights, each with a learning rate of its own that stays
// high while its errors agree in sign (temporal coherence). It takes about 900 MB.
class Learner {
 public:
  Learner();

  void prefetch(std::span<const std::uint32_t> features) const;
  float value(std::span<const std::uint32_t> features) const;
  void learn(std::span<const std::uint32_t> features, float error);

  // Halves the weight of past errors, so that learning rates can rise again as play improves.
  void forget_errors();
  // Drops all but the most useful corrections for good. Further learning makes up for the loss.
  void prune(int corrections);
  // The file of a Network with at most that many corrections.
  std::vector<std::uint8_t> encode(int corrections, float unit);

 private:
  struct Weight {
    float value;
    float error_sum;
    float error_size;  // negative once pruned

    void learn(float error);
    float importance() const;
  };

  void center_pages();
  float importance_cutoff(int corrections) const;

  std::vector<Weight> bases_;
  std::vector<Weight> corrections_;
};

}  // namespace game
