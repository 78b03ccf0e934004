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

std::vector<Color> pixels_of(const Screen& screen, int side) {
  std::vector<Color> pixels(static_cast<std::size_t>(side) * side);
  REQUIRE(SDL_RenderReadPixels(screen.renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                               4 * side) == 0);
  return pixels;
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

TEST_CASE("frames that draw only what changed end up like one that draws all") {
  constexpr int side = 120;
  const auto screen = dummy_screen(side, side);
  const Palette see_through{white, {Color{200, 200, 200, 90}, Color{255, 0, 0, 150}, peach, navy}};
  Dice dice(1);
  for (int game = 0; game < 12; ++game) {
    const Timeline timeline = dice.game(20);
    const Layout layout(side, timeline.setup().size);
    for (int move = 0; move < timeline.move_count(); ++move) {
      const Turn turn = timeline.turn_at(move);
      Animation animation =
          std::array{Animation::forwards(turn), Animation::backwards(turn),
                     Animation::nudge(turn.after, directions[dice.roll(4)])}[dice.roll(3)];
      DrawList list;
      for (int now = 0, end = 20 + dice.roll(200); now < end; now += 1 + dice.roll(40)) {
        animation.advance(now, 1);
        screen->draw(list = animation.draw_list(layout), layout.tile_side(), see_through);
      }
      const auto by_steps = pixels_of(*screen, side);
      screen->forget();
      screen->draw(list, layout.tile_side(), see_through);
      REQUIRE(by_steps == pixels_of(*screen, side));
    }
  }
}

TEST_CASE("a face takes the number's place, in its ink, and other tiles keep their numbers") {
  const auto screen = dummy_screen(370, 370, [](SDL_Texture* tile, Rank rank, Color ink) {
    const SDL_Rect dot{40, 10, 1, 1};
    return rank == 1 && SDL_UpdateTexture(tile, &dot, &ink, 4) == 0;
  });
  const Layout layout(370, 4);
  screen->draw(Animation::still(board_of("2 4")).draw_list(layout), layout.tile_side(),
               {black, {mint, navy, navy}});
  CHECK(color_at(*screen, 50, 20) == white);
  CHECK(color_at(*screen, 51, 20) == navy);
  CHECK(!middle_has(*screen, layout.cell(0), white));
  CHECK(middle_has(*screen, layout.cell(1), white));
}

TEST_CASE("a tile has a darker lip along its lower edge, and an empty cell has none") {
  const auto middle_of_row = [](const std::vector<Color>& pixels, int y) {
    return pixels[y * 96 + 48];
  };
  CHECK(middle_of_row(blank_tile(96, peach), 91) == peach);
  CHECK(luminance_of(middle_of_row(blank_tile(96, peach), 92)) < 0.8F * luminance_of(peach));
  CHECK(middle_of_row(empty_cell(96, peach), 95) == peach);
}

TEST_CASE("a light tile has the palette's digits, unless white stands out more") {
  constexpr Color brown{0x3A, 0x22, 0x13};
  const Palette palette{black, {mint, peach, navy}, brown};
  CHECK(palette.ink(1) == brown);
  CHECK(palette.ink(2) == white);
}

TEST_CASE("on a see-through tile the number is whole, in the colour of the text") {
  const Palette palette{peach, {mint, Color{0, 0, 0, 34}}};
  const auto pixels = printed(test_typeface().label(2, 100), palette.ink(1), palette.tile(1));
  CHECK(pixels.front() == palette.tile(1));
  CHECK(std::ranges::count(pixels, peach) > 100);
}

TEST_CASE("numbers of up to 8 digits are centred, inside their tile, and not cut by their box") {
  for (const int side : {30, 84, 253}) {
    for (Rank rank = 1; rank <= max_rank; ++rank) {
      const Label label = test_typeface().label(face_value(rank), side);
      int left = side;
      int right = 0;
      int top = label.height;
      int bottom = 0;
      for (int at = 0; at < std::ssize(label.ink); ++at) {
        if (label.ink[at] == 0) continue;
        left = std::min(left, label.x + at % label.width);
        right = std::max(right, label.x + at % label.width + 1);
        top = std::min(top, at / label.width);
        bottom = at / label.width + 1;
      }
      CAPTURE(face_value(rank));
      CHECK(left < right);
      CHECK((side < 84 || (top > 0 && bottom < label.height)));
      CHECK(std::min(left, side - right) >= side / 12);
      CHECK(std::abs(left - (side - right)) <= 1 + side / 25);
    }
  }
}

}  // namespace
}  // namespace game
