#include "train/learner.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace game {
namespace {

constexpr std::size_t correction_count = std::size_t{base_count} * page_size;

template <typename Whole>
Whole rounded(float value) {
  const float most = std::numeric_limits<Whole>::max();
  return static_cast<Whole>(std::round(std::clamp(value, -most, most)));
}

}  // namespace

void Learner::Weight::learn(float error) {
  if (error_size < 0) return;
  value += error_size == 0 ? error : error * std::abs(error_sum) / error_size;
  error_sum += error;
  error_size += std::abs(error);
}

// The errors that a weight has seen stand in for how often it is used.
float Learner::Weight::importance() const {
  return error_size > 0 ? error_size * std::abs(value) : 0;
}

Learner::Learner() : bases_(base_count) {
  corrections_.reserve(correction_count);
#ifdef MADV_HUGEPAGE  // learning is one cache miss after another, so spare it the page-table misses
  char* start = reinterpret_cast<char*>(corrections_.data());
  madvise(start - reinterpret_cast<std::uintptr_t>(start) % 4096, correction_count * sizeof(Weight),
          MADV_HUGEPAGE);
#endif
  corrections_.resize(correction_count);
}

void Learner::prefetch(std::span<const std::uint32_t> features) const {
  for (const std::uint32_t feature : features) __builtin_prefetch(&corrections_[feature]);
}

float Learner::value(std::span<const std::uint32_t> features) const {
  float bases = 0;
  float corrections = 0;
  for (const std::uint32_t feature : features) {
    bases += bases_[feature / page_size].value;
    corrections += corrections_[feature].value;
  }
  return bases + corrections;
}

void Learner::learn(std::span<const std::uint32_t> features, float error) {
  const float share = error / static_cast<float>(2 * features.size());
  for (const std::uint32_t feature : features) {
    bases_[feature / page_size].learn(share);
    corrections_[feature].learn(share);
  }
}

// Moves the mean of each page into its base, so that a missing correction does the least harm.
void Learner::center_pages() {
  for (std::size_t base = 0; base < base_count; ++base) {
    const std::span page = std::span(corrections_).subspan(base * page_size, page_size);
    if (std::ranges::any_of(page, [](const Weight& weight) { return weight.error_size < 0; }))
      continue;
    double sum = 0;
    double use = 1e-9;
    for (const Weight& weight : page) {
      sum += weight.value * std::sqrt(weight.error_size);
      use += std::sqrt(weight.error_size);
    }
    const auto mean = static_cast<float>(sum / use);
    bases_[base].value += mean;
    for (Weight& weight : page) weight.value -= weight.error_size > 0 ? mean : 0;
  }
}

float Learner::importance_cutoff(int corrections) const {
  std::vector<float> used;
  for (const Weight& weight : corrections_) {
    if (weight.importance() > 0) used.push_back(weight.importance());
  }
  if (std::ssize(used) <= corrections) return 0;
  std::nth_element(used.begin(), used.begin() + corrections, used.end(), std::greater());
  return used[corrections];
}

void Learner::prune(int corrections) {
  center_pages();
  const float cutoff = importance_cutoff(corrections);
  for (Weight& weight : corrections_) {
    if (weight.importance() <= cutoff) weight = {0, 0, -1};
  }
}

void Learner::forget_errors() {
  for (std::vector<Weight>* weights : {&bases_, &corrections_}) {
    for (Weight& weight : *weights) {
      weight.error_sum /= 2;
      weight.error_size /= 2;
    }
  }
}

std::vector<std::uint8_t> Learner::encode(int corrections, float unit) {
  center_pages();
  const float cutoff = importance_cutoff(corrections);
  std::vector<std::int16_t> whole_bases(base_count);
  std::ranges::transform(bases_, whole_bases.begin(), [unit](const Weight& weight) {
    return rounded<std::int16_t>(weight.value / unit);
  });
  std::vector<std::int8_t> whole_corrections(correction_count);
  std::ranges::transform(corrections_, whole_corrections.begin(), [=](const Weight& weight) {
    const float kept = weight.importance() > cutoff ? weight.value : 0;
    return rounded<std::int8_t>(kept / (unit * Network::units_per_correction));
  });
  return Network::encode(whole_bases, whole_corrections);
}

}  // namespace game
