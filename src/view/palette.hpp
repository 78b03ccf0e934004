#pragma once

#include <array>
#include <cstdint>

#include "rules/board.hpp"

namespace game {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Color&) const = default;
};

constexpr Color black{0, 0, 0};
constexpr Color white{255, 255, 255};

// As WCAG 2 defines it. The cubic is within 0.002 of its curve, and needs no `pow` in the download.
inline float luminance_of(Color color) {
  const auto linear = [](std::uint8_t channel) {
    const float value = static_cast<float>(channel) / 255;
    return value * (0.0125F + value * (0.6822F + value * 0.3053F));
  };
  return 0.2126F * linear(color.red) + 0.7152F * linear(color.green) + 0.0722F * linear(color.blue);
}

inline float contrast_of(Color one, Color other) {
  const float ratio = (luminance_of(one) + 0.05F) / (luminance_of(other) + 0.05F);
  return ratio < 1 ? 1 / ratio : ratio;
}

// The page supplies the colours, since themes live in its style sheet.
struct Palette {
  Color text;
  std::array<Color, 18> tiles;  // by rank: the empty cell, then 2 to 131072
  Color digits = black;         // on a light tile

  // Higher tiles take the colours from 4096 on again, so neighbouring values still differ.
  constexpr Color tile(Rank rank) const { return tiles[rank < 18 ? rank : 12 + rank % 6]; }

  // Dark or white, whichever has more contrast. From 64 on white needs only the 3:1 of large text,
  // which sets the high tiles apart from low ones of a like colour.
  Color ink(Rank rank) const {
    if (tile(rank).alpha < 128) return text;  // it is on the page's background, more or less
    const float enough = face_value(rank) >= 64 ? 3 : contrast_of(digits, tile(rank));
    return contrast_of(white, tile(rank)) > enough ? white : digits;
  }

  bool operator==(const Palette&) const = default;
};

}  // namespace game
