#include "sdl/tile_image.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr Color over(Color top, Color below) {
  const int rest = below.alpha * (255 - top.alpha) / 255;
  const int alpha = top.alpha + rest;
  const auto channel = [&](int upper, int lower) {
    return static_cast<std::uint8_t>((upper * top.alpha + lower * rest) / alpha);
  };
  return {channel(top.red, below.red), channel(top.green, below.green),
          channel(top.blue, below.blue), static_cast<std::uint8_t>(alpha)};
}

// How much of a pixel lies inside a rounded square of that side.
float cover_of(int x, int y, int side) {
  const float radius = corner_share * static_cast<float>(side);
  const auto past_centre = [&](int at) {
    return std::max(radius - static_cast<float>(std::min(at, side - 1 - at)) - 0.5F, 0.0F);
  };
  const float dx = past_centre(x);
  const float dy = past_centre(y);
  return std::clamp(radius - std::sqrt(dx * dx + dy * dy) + 0.5F, 0.0F, 1.0F);
}

int corner_reach(int side) { return static_cast<int>(corner_share * static_cast<float>(side)) + 1; }

void fade(std::uint8_t& channel, float share) {
  channel = static_cast<std::uint8_t>(static_cast<float>(channel) * share);
}

}  // namespace

// Only the alpha fades, so a scaled tile gets no dark fringe.
std::vector<Color> empty_cell(int side, Color paper) {
  std::vector<Color> pixels(static_cast<std::size_t>(side) * side, paper);
  const int reach = std::min(corner_reach(side), side / 2);
  for (int y = 0; y < reach; ++y) {
    for (int x = 0; x < reach; ++x) {
      for (const int row : {y, side - 1 - y}) {
        for (const int column : {x, side - 1 - x}) {
          fade(pixels[row * side + column].alpha, cover_of(x, y, side));
        }
      }
    }
  }
  return pixels;
}

// The lip is what the same square leaves uncovered when it is raised a little.
std::vector<Color> blank_tile(int side, Color paper) {
  constexpr float shade = 0.14F;
  const int lip = side / 24;
  std::vector<Color> pixels = empty_cell(side, paper);
  for (int y = std::max(side - lip - corner_reach(side), 0); y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float face = y + lip < side ? cover_of(x, y + lip, side) : 0;
      Color& pixel = pixels[y * side + x];
      for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
        fade(*channel, 1 - shade * (1 - face));
      }
    }
  }
  return pixels;
}

// Inlined, its loop would have the browser optimise all of the drawing code during the start.
[[gnu::noinline]] std::vector<Color> printed(const Label& label, Color ink, Color paper) {
  std::vector<Color> pixels(label.ink.size());
  std::ranges::transform(label.ink, pixels.begin(), [&](std::uint8_t amount) {
    ink.alpha = amount;
    return amount == 0 ? paper : over(ink, paper);
  });
  return pixels;
}

}  // namespace game
