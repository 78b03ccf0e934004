#include "history/relation.hpp"

#include "support.hpp"

namespace game {
namespace {

using enum Direction;

Record record_of(std::vector<Direction> moves) {
  Record record;
  record.moves = std::move(moves);
  return record;
}

TEST_CASE("a record is an earlier stage of those that go on from it") {
  const Record start = record_of({left});
  const Record longer = record_of({left, down});
  CHECK(relation_of(start, longer) == Relation::earlier);
  CHECK(relation_of(longer, start) == Relation::later);
  CHECK(relation_of(longer, record_of({left, up, up})) == Relation::diverged);
}

TEST_CASE("cursors and assists make no other game") {
  Record hinted = record_of({left});
  hinted.assists = used_hint;
  hinted.cursor = 1;
  CHECK(relation_of(record_of({left}), hinted) == Relation::same);
}

TEST_CASE("the same moves from another set-up are unrelated") {
  for (const Setup& setup : {Setup{.rules = single}, Setup{.size = 5}, Setup{.goal = 5},
                             Setup{.seed = "other"}, Setup{.board = board_of("2")}}) {
    CHECK(relation_of({.setup = setup}, {}) == Relation::unrelated);
  }
}

TEST_CASE("the same moves with other listed tiles have diverged") {
  const auto with_tile_at = [](int cell) {
    return Record{{.lists_tiles = true}, 0, 1, {Direction::left}, {new_tile(cell, 1)}};
  };
  CHECK(relation_of(with_tile_at(3), with_tile_at(3)) == Relation::same);
  CHECK(relation_of(with_tile_at(3), with_tile_at(4)) == Relation::diverged);
}

}  // namespace
}  // namespace game
