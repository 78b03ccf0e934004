#include "history/relation.hpp"

#include "support.hpp"

namespace game {
namespace {

using enum Direction;

TEST_CASE("a record is an earlier stage of those that go on from it") {
  const Record start{.moves = {left}};
  const Record longer{.moves = {left, down}};
  CHECK(relation_of(start, longer) == Relation::earlier);
  CHECK(relation_of(longer, start) == Relation::later);
  CHECK(relation_of(longer, {.moves = {left, up, up}}) == Relation::diverged);
}

TEST_CASE("cursors and assists make no other game") {
  CHECK(relation_of({.moves = {left}}, {.assists = used_hint, .cursor = 1, .moves = {left}}) ==
        Relation::same);
}

TEST_CASE("the same moves from another set-up are unrelated") {
  for (const Setup& setup : {Setup{.rules = single}, Setup{.size = 5}, Setup{.goal = 5},
                             Setup{.seed = "other"}, Setup{.board = board_of("2")}}) {
    CHECK(relation_of({.setup = setup}, {}) == Relation::unrelated);
  }
}

}  // namespace
}  // namespace game
