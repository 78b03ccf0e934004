#include "coach/packed.hpp"

#include "coach/subjects.hpp"
#include "support.hpp"

namespace game {
namespace {

TEST_CASE("packed slides agree with the rules") {
  Dice dice(5);
  for (const Rules& rules : rule_sets) {
    const std::array tables{RowTables(rules, 3), RowTables(rules, 4)};
    for (int round = 0; round < 30'000; ++round) {
      const Board board = dice.board(round % 3 == 0 ? 3 : 4, round % 2 == 0 ? 4 : 15);
      REQUIRE(std::popcount(empty_cells(pack(board), board.size)) == board.empty_count());
      const auto slides = tables[board.size - 3].slides(pack(board));
      for (int way = 0; way < 4; ++way) {
        const Slide expected = slide(board, directions[way], rules);
        REQUIRE(slides[way].board == pack(expected.board));
        REQUIRE(slides[way].points == expected.points);
      }
    }
  }
}

TEST_CASE("high tiles are halved down to a familiar board, if there is a gap to close") {
  CHECK(Usual::packed(board_of("8192 512 4")) == pack(board_of("8192 512 4")));
  CHECK(Usual::packed(board_of("65536 16384 512 4")) == pack(board_of("8192 4096 512 4")));
  CHECK_FALSE(Usual::packed(board_of("65536 32768 16384 8192 4096 2048 1024 512 256 128 64 32")));
  CHECK_FALSE(Usual::packed(board_of("2", 5)));
}

}  // namespace
}  // namespace game
