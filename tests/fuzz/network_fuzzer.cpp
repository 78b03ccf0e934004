#include "coach/subjects.hpp"

// Whatever the file, whole or not, every weight that a board selects lies within the network.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const game::Network network({data, size});
  game::Packed board = 0;
  for (const std::uint8_t byte : std::span(data, size)) {
    board = board << 4 | (byte & 15);
    [[maybe_unused]] const volatile int units = network.units(game::Usual::features(board));
  }
  return 0;
}
