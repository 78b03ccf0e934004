#include "history/record_text.hpp"
#include "support.hpp"

namespace game {
namespace {

// The browser tests play the same games in wasm. If this number changes, stored games break.
TEST_CASE("the signature of twelve seeded games") {
  std::ostringstream games;
  for (const Rules& rules : rule_sets) {
    for (int size = min_size; size <= max_size; ++size) {
      Timeline timeline({rules, size, default_goal(size), "signature \u00E9"});
      play_in_circles(timeline, 300);
      const auto& [board, score] = timeline.position();
      games << to_text(timeline.record()) << ' ' << board << score << '\n';
    }
  }
  CHECK(std::to_string(hash_text(games.str())) + '\n' == read_file(FIXTURES "signature.txt"));
}

}  // namespace
}  // namespace game
