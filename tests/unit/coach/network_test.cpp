#include "coach/network.hpp"

#include "support.hpp"

namespace game {
namespace {

TEST_CASE("a network's file gives back its weights, the same for a board in any orientation") {
  Dice dice(6);
  std::vector<std::int16_t> bases(base_count);
  std::vector<std::int8_t> corrections(std::size_t{base_count} * page_size);
  std::vector<Packed> boards;
  for (int round = 0; round < 200; ++round) {
    boards.push_back(pack(dice.board(4, 15)));
    for (const std::uint32_t feature : features_of(boards.back())) {
      bases[feature / page_size] = static_cast<std::int16_t>(dice.roll(65535) - 32767);
      corrections[feature] = static_cast<std::int8_t>(dice.roll(255) - 127);
    }
  }
  const std::vector<std::uint8_t> file = Network::encode(bases, corrections);
  const Network network(file);
  CHECK(network.is_whole());
  CHECK_FALSE(Network(std::span(file).first(file.size() - 1)).is_whole());
  CHECK_FALSE(Network(std::span(file).first(5000)).is_whole());
  for (const Packed board : boards) {
    int units = 0;
    for (const std::uint32_t feature : features_of(board)) {
      units += bases[feature / page_size] + Network::units_per_correction * corrections[feature];
    }
    for (const Packed same : {board, transposed(board), mirrored(board), upside_down(board)}) {
      REQUIRE(network.points_to_come(same) == Network::base_unit * static_cast<float>(units));
    }
  }
}

}  // namespace
}  // namespace game
