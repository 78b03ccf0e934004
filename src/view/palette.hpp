#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "rules/board.hpp"

namespace game {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Color&) const = default;
};

constexpr Color black{0, 0, 0};
constexpr Color white{255, 255, 255};

// The page supplies the colours, since themes live in its style sheet.
struct Palette {
  Color background;
  std::array<Color, 18> tiles;  // by rank: the empty cell, then 2 to 131072

  // Higher tiles take the colours from 4096 on again, so neighbouring values still differ.
  constexpr Color tile(Rank rank) const { return tiles[rank < 18 ? rank : 12 + rank % 6]; }
  bool operator==(const Palette&) const = default;
};

// Black or white, whichever has more contrast by the formula of WCAG 2. From 64 on white needs only
// the 3:1 of large text, which sets the high tiles apart from the low ones of a like colour.
inline Color ink_on(Color paper, Rank rank) {
  const auto linear = [](std::uint8_t channel) {
    const float value = static_cast<float>(channel) / 255;
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
  };
  const float luminance =
      0.2126F * linear(paper.red) + 0.7152F * linear(paper.green) + 0.0722F * linear(paper.blue);
  const float of_white = 1.05F / (luminance + 0.05F);
  const float of_black = (luminance + 0.05F) / 0.05F;
  return of_white > (face_value(rank) >= 64 ? 3 : of_black) ? white : black;
}

}  // namespace game
