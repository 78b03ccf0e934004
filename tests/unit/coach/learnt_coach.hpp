#pragma once

#include "coach/coach.hpp"
#include "support.hpp"

namespace game {

inline std::vector<std::uint8_t> network_file(std::string_view name) {
  const std::string file = read_file(NETWORKS "/" + std::string(name) + ".bin");
  return {file.begin(), file.end()};
}

inline Coach learnt_coach() {
  Coach coach;
  for (int index = 0; index < std::ssize(network_files); ++index) {
    REQUIRE(coach.learn(index, network_file(network_files[index].name)));
  }
  return coach;
}

template <typename Value>
Value present(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value{});
}

}  // namespace game
