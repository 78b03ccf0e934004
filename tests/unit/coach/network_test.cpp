#include "coach/network.hpp"

#include "coach/subjects.hpp"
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
    for (const std::uint32_t feature : Usual::features(boards.back())) {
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
    for (const std::uint32_t feature : Usual::features(board)) {
      units += bases[feature / page_size] + Network::units_per_correction * corrections[feature];
    }
    for (const Packed same : {board, transposed(board), mirrored(board), upside_down(board)}) {
      REQUIRE(network.units(Usual::features(same)) == units);
    }
  }
}

TEST_CASE("a 3x3 board has the same features in any orientation") {
  const auto features = [](const char* tiles) {
    Features sorted = Small::features(pack(board_of(tiles, 3)));
    std::ranges::sort(sorted);
    return sorted;
  };
  CHECK(features("2 4 8 / 16 32 64 / 128 0 512") == features("128 16 2 / 0 32 4 / 512 64 8"));
  CHECK(features("2 4 8 / 16 32 64 / 128 0 512") == features("8 4 2 / 64 32 16 / 512 0 128"));
  CHECK(features("2 4 8 / 16 32 64 / 128 0 512") != features("4 2 8 / 16 32 64 / 128 0 512"));
}

}  // namespace
}  // namespace game
