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

// Only the alpha fades, so a scaled tile gets no dark fringe.
void round_corners(std::vector<Color>& pixels, int side) {
  const float radius = corner_share * static_cast<float>(side);
  const int reach = static_cast<int>(std::round(radius));
  for (int y = 0; y < reach; ++y) {
    for (int x = 0; x < reach; ++x) {
      const float dx = radius - static_cast<float>(x) - 0.5F;
      const float dy = radius - static_cast<float>(y) - 0.5F;
      const float cover = std::clamp(radius - std::sqrt(dx * dx + dy * dy) + 0.5F, 0.0F, 1.0F);
      for (const int row : {y, side - 1 - y}) {
        for (const int column : {x, side - 1 - x}) {
          std::uint8_t& alpha = pixels[row * side + column].alpha;
          alpha = static_cast<std::uint8_t>(static_cast<float>(alpha) * cover);
        }
      }
    }
  }
}

}  // namespace

std::vector<Color> blank_tile(int side, Color paper) {
  std::vector<Color> pixels(static_cast<std::size_t>(side) * side, paper);
  round_corners(pixels, side);
  return pixels;
}

std::vector<Color> printed(const Label& label, Color ink, Color paper) {
  std::vector<Color> pixels(label.ink.size());
  std::ranges::transform(label.ink, pixels.begin(), [&](std::uint8_t amount) {
    ink.alpha = amount;
    return amount == 0 ? paper : over(ink, paper);
  });
  return pixels;
}

}  // namespace game
