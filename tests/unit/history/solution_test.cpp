#include "history/solution.hpp"

#include "history/timeline.hpp"
#include "support.hpp"

namespace game {
namespace {

bool wins(const Setup& setup, const std::vector<Direction>& way) {
  Timeline timeline(setup);
  for (const Direction direction : way) REQUIRE(timeline.play(direction));
  return timeline.won();
}

bool can_win(const Timeline& timeline, int moves) {
  const auto leads_there = [&](Direction direction) {
    Timeline next = timeline;
    return next.play(direction) && can_win(next, moves - 1);
  };
  return timeline.won() || (moves > 0 && std::ranges::any_of(directions, leads_there));
}

TEST_CASE("a short puzzle has a solution just if trying every way finds one") {
  int solved = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Setup setup{.goal = 5, .seed = std::to_string(seed), .board = board_of("16 8 0 2")};
    const auto [way, tried_all] = solve(setup, 6);
    CHECK(tried_all);
    CHECK(way.has_value() == can_win(Timeline(setup), 6));
    if (!way) continue;
    ++solved;
    CHECK(wins(setup, *way));
    CHECK_FALSE(can_win(Timeline(setup), static_cast<int>(way->size()) - 1));
  }
  CHECK((solved > 0 && solved < 40));
}

TEST_CASE("a puzzle whose tiles cannot add up to its goal in time has no solution") {
  const auto [way, tried_all] = solve({.seed = "far", .board = board_of("8 4")}, 100);
  CHECK((!way && tried_all));
}

TEST_CASE("a long puzzle is solved without trying every way, and says so") {
  const Setup setup{.goal = 8, .seed = "long", .board = board_of("8 4")};
  const auto [way, tried_all] = solve(setup, max_moves);
  CHECK(wins(setup, way.value_or(std::vector<Direction>{})));
  CHECK_FALSE(tried_all);
}

}  // namespace
}  // namespace game
