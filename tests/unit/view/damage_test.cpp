#include "view/damage.hpp"

#include "support.hpp"

namespace game {
namespace {

constexpr Layout layout(370, 4);

DrawList picture_of(const std::string& faces) {
  return Animation::still(board_of(faces)).draw_list(layout);
}

TEST_CASE("a frame that is like the last one erases and draws nothing") {
  const Damage damage = damage_between(picture_of("2 4 0 8"), picture_of("2 4 0 8"));
  CHECK(damage.to_erase.empty());
  CHECK(damage.to_draw.empty());
}

TEST_CASE("a changed tile is erased once, and drawn again with the cell under it") {
  const Damage damage = damage_between(picture_of("2 4 0 8"), picture_of("2 16 0 8"));
  CHECK(damage.to_erase == std::vector<Area>{{100, 10, 180, 90}});
  CHECK(damage.to_draw == DrawList{{0, layout.cell(1)}, {4, layout.cell(1)}});
}

TEST_CASE("a tile that slides along one row leaves the other rows alone") {
  const Board before = board_of("0 0 0 2 / 4 8 16 32 / 4 8");
  const Board after = board_of("2 0 0 0 / 4 8 16 32 / 4 8");
  Animation animation = Animation::forwards(turn_between(before, after, Direction::left, classic));
  animation.advance(0, 1);
  const Damage damage =
      damage_between(Animation::still(before).draw_list(layout), animation.draw_list(layout));
  REQUIRE(!damage.to_draw.empty());
  for (const Sprite& sprite : damage.to_draw) CHECK(sprite.square.y == layout.cell(0).y);
}

}  // namespace
}  // namespace game
