#include "sdl/tile_image.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr float corner_share = 0.1F;

constexpr Color mix(Color paper, Color ink, int amount) {
  const auto channel = [amount](int from, int to) {
    return static_cast<std::uint8_t>(from + (to - from) * amount / 255);
  };
  return {channel(paper.red, ink.red), channel(paper.green, ink.green),
          channel(paper.blue, ink.blue)};
}

// Only the alpha fades, so a scaled tile gets no dark fringe.
void round_corners(std::vector<Pixel>& pixels, int side) {
  const float radius = corner_share * static_cast<float>(side);
  const int reach = static_cast<int>(std::round(radius));
  for (int y = 0; y < reach; ++y) {
    for (int x = 0; x < reach; ++x) {
      const float dx = radius - static_cast<float>(x) - 0.5F;
      const float dy = radius - static_cast<float>(y) - 0.5F;
      const float cover = std::clamp(radius - std::sqrt(dx * dx + dy * dy) + 0.5F, 0.0F, 1.0F);
      for (const int row : {y, side - 1 - y}) {
        for (const int column : {x, side - 1 - x}) {
          pixels[row * side + column].alpha = static_cast<std::uint8_t>(255 * cover);
        }
      }
    }
  }
}

}  // namespace

std::vector<Pixel> tile_image(Rank rank, int side, Color paper, const Typeface& typeface) {
  std::vector<Pixel> pixels(static_cast<std::size_t>(side) * side, Pixel{paper, 255});
  if (rank != 0) {
    const Color ink = ink_on(paper, rank);
    auto pixel = pixels.begin();
    for (const std::uint8_t amount : typeface.label(face_value(rank), side)) {
      if (amount != 0) pixel->color = mix(paper, ink, amount);
      ++pixel;
    }
  }
  round_corners(pixels, side);
  return pixels;
}

}  // namespace game
