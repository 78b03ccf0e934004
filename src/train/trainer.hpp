#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace game {

// Where training stands after each twentieth of its moves.
struct Stage {
  std::int64_t moves;
  std::int64_t mean_score;  // without any search
  std::vector<std::uint8_t> network_file;
};

struct Plan {
  std::int64_t moves;
  int corrections;  // that are kept
  std::function<void(const Stage&)> report;
};

// Each learns one of the coach's networks from nothing, in games of the classic rules.
void train_4x4(const Plan& plan);
void train_corner(const Plan& plan);
void train_endgame(const Plan& plan);
void train_3x3(const Plan& plan);

}  // namespace game
