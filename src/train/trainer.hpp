#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace game {

// Where training stands after each twentieth of its moves.
struct Stage {
  std::int64_t moves;
  std::int64_t mean_score;  // without any search
  std::vector<std::uint8_t> network_file;
};

// Learns the coach's network from its own games of classic 4x4, by temporal differences.
void train(std::int64_t moves, int corrections, const std::function<void(const Stage&)>& report);

}  // namespace game
