#include "view/animation.hpp"

#include "support.hpp"

namespace game {
namespace {

constexpr Layout layout(370, 4);

// Two 2s merge into the top left corner.
Turn merging_turn() {
  Timeline timeline({.board = board_of("2 0 0 2")});
  timeline.play(Direction::left);
  return timeline.turn_at(0);
}

DrawList tiles_at(Animation& animation, double now, float pace = 1) {
  animation.advance(now, pace);
  DrawList list = animation.draw_list(layout);
  std::erase_if(list, [](const Sprite& sprite) { return sprite.rank == 0; });
  return list;
}

DrawList resting_tiles(const Board& board) {
  Animation still = Animation::still(board);
  return tiles_at(still, 0);
}

TEST_CASE("cells are evenly spaced, and inside the board at any size") {
  CHECK(layout.cell(0) == Square{10, 10, 80});
  CHECK(layout.cell(7) == Square{280, 100, 80});
  for (int size = min_size; size <= max_size; ++size) {
    for (int side = 40; side < 1300; side += 7) {
      const Layout any(side, size);
      const Square last = any.cell(size * size - 1);
      REQUIRE(any.cell(0).x > 0);
      REQUIRE(std::abs(side - last.x - last.side - any.cell(0).x) <= 1);
    }
  }
}

TEST_CASE("tiles slide from the first frame, then the merged one swells and the new one grows") {
  const Turn turn = merging_turn();
  Animation animation = Animation::forwards(turn);
  const int first = tiles_at(animation, 1000).back().square.x;
  CHECK(first < layout.cell(3).x);
  CHECK(tiles_at(animation, 1050).back().square.x < first);

  const DrawList settling = tiles_at(animation, 1120);
  CHECK(settling.front().rank == 2);
  CHECK(settling.front().square.side > layout.tile_side());
  CHECK(settling.back().square.side < layout.tile_side());
  CHECK_FALSE(animation.finished());

  CHECK(tiles_at(animation, 1200) == resting_tiles(turn.after));
  CHECK(animation.finished());
}

TEST_CASE("an undo ends on the board before the move") {
  Animation animation = Animation::backwards(merging_turn());
  CHECK(tiles_at(animation, 0) != resting_tiles(merging_turn().before));
  CHECK(tiles_at(animation, 100) == resting_tiles(merging_turn().before));
}

TEST_CASE("a nudge leans towards the move and comes back") {
  Animation animation = Animation::nudge(board_of("2"), Direction::up);
  CHECK(tiles_at(animation, 0).front().square.y < layout.cell(0).y);
  CHECK(tiles_at(animation, 200) == resting_tiles(board_of("2")));
}

TEST_CASE("at a pace of 0 the first frame is the last") {
  Animation animation = Animation::forwards(merging_turn());
  CHECK(tiles_at(animation, 0, 0) == resting_tiles(merging_turn().after));
  CHECK(animation.finished());
}

}  // namespace
}  // namespace game
