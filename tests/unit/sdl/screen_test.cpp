#include "sdl/dummy_screen.hpp"
#include "sdl/tile_image.hpp"

namespace game {
namespace {

constexpr Color ground = black;  // the dummy window has no alpha
constexpr Color mint{0xD1, 0xE9, 0xE9};
constexpr Color peach{0xFF, 0xDA, 0xC8};
constexpr Color navy{0x00, 0x00, 0x79};

Color color_at(const Screen& screen, int x, int y) {
  Color pixel;
  const SDL_Rect place{x, y, 1, 1};
  REQUIRE(SDL_RenderReadPixels(screen.renderer(), &place, SDL_PIXELFORMAT_RGBA32, &pixel, 4) == 0);
  return pixel;
}

bool middle_has(const Screen& screen, Square tile, Color color) {
  for (int x = tile.x; x < tile.x + tile.side; ++x) {
    if (color_at(screen, x, tile.y + tile.side / 2) == color) return true;
  }
  return false;
}

TEST_CASE("SDL draws rounded tiles in their colours, with the ink that has more contrast") {
  const auto screen = dummy_screen(740, 900);
  const Layout layout(740, 4);
  const DrawList list = Animation::still(board_of("2 4 0")).draw_list(layout);
  screen->draw(list, layout.tile_side(), {white, {mint, peach, navy}});

  CHECK(color_at(*screen, 100, 30) == peach);
  CHECK(color_at(*screen, 280, 30) == navy);
  CHECK(color_at(*screen, 460, 100) == mint);
  CHECK(color_at(*screen, 100, 800) == ground);
  CHECK(middle_has(*screen, layout.cell(0), black));
  CHECK(middle_has(*screen, layout.cell(1), white));
  // The navy tile starts at (200, 20), and its corners have a radius of 16.
  CHECK(color_at(*screen, 202, 22) == ground);
  CHECK(color_at(*screen, 206, 26) == navy);
  CHECK(color_at(*screen, 216, 20) == navy);
  const Color edge = color_at(*screen, 204, 24);
  CHECK((edge != ground && edge != navy));

  screen->draw(list, layout.tile_side(), {black, {mint, navy, peach}});
  CHECK(color_at(*screen, 100, 30) == navy);
}

TEST_CASE("a face takes the number's place, over the tile's colour, and keeps to its corners") {
  const FacePainter upper_half = [](Rank rank, int /*side*/, Color ink, std::span<Color> pixels) {
    if (rank == 1) std::ranges::fill(pixels.first(pixels.size() / 2), ink);
    return rank == 1;
  };
  const Palette palette{black, {mint, navy, navy}};
  const auto face = tile_image(1, 100, palette, test_typeface(), upper_half);
  CHECK(face[2050] == white);
  CHECK(face[0].alpha == 0);
  CHECK(std::ranges::count(std::span(face).subspan(5000, 3000), navy) == 3000);
  CHECK(tile_image(2, 100, palette, test_typeface(), upper_half) ==
        tile_image(2, 100, palette, test_typeface(), nullptr));
}

TEST_CASE("on a see-through tile the number is whole, in the colour of the text") {
  const Color faint{0, 0, 0, 34};
  const auto pixels = tile_image(1, 100, {peach, {mint, faint}}, test_typeface(), nullptr);
  CHECK(pixels[1050] == faint);
  CHECK(std::ranges::count(pixels, peach) > 100);
}

TEST_CASE("numbers of up to 8 digits are centred and inside their tile") {
  for (const int side : {30, 84, 253}) {
    for (Rank rank = 1; rank <= max_rank; ++rank) {
      const auto ink = test_typeface().label(face_value(rank), side);
      int left = side;
      int right = 0;
      for (int at = 0; at < side * side; ++at) {
        if (ink[at] == 0) continue;
        left = std::min(left, at % side);
        right = std::max(right, at % side + 1);
      }
      CAPTURE(face_value(rank));
      CHECK(left < right);
      CHECK(std::min(left, side - right) >= side / 12);
      CHECK(std::abs(left - (side - right)) <= 1 + side / 25);
    }
  }
}

}  // namespace
}  // namespace game
