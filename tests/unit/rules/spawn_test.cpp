#include "rules/spawn.hpp"

#include "support.hpp"

namespace game {
namespace {

TEST_CASE("the hash and the generator give their published values") {
  CHECK(hash_text("") == 0xCBF29CE484222325);
  CHECK(hash_text("foobar") == 0x85944171F73967E8);
  CHECK(random_bits(1234567, 0) == 6457827717110365317);
  CHECK(random_bits(1234567, 1) == 3203168211198807973);
}

TEST_CASE("10,000 new tiles have the right share of fours, evenly over the empty cells") {
  for (const Rules& rules : rule_sets) {
    const Board before = board_of("8 0 0 8 / 0 8 0 0 / 0 0 8 0 / 8 0 0 8");
    std::array<int, 16> hits{};
    int fours = 0;
    for (int n = 0; n < 10'000; ++n) {
      Board board = before;
      const int cell = spawn(board, rules, hash_text("spawns"), n);
      ++hits.at(cell);
      if (board[cell] == 2) ++fours;
    }
    CHECK((rules == classic ? fours >= 900 && fours <= 1100 : fours == 0));
    for (int cell = 0; cell < 16; ++cell) {
      CHECK((before[cell] == 0 ? hits[cell] > 900 && hits[cell] < 1100 : hits[cell] == 0));
    }
  }
}

}  // namespace
}  // namespace game
