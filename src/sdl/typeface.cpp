#define STB_TRUETYPE_IMPLEMENTATION
#include "sdl/typeface.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace game {
namespace {

// The most that a number may take of its tile.
constexpr float height_share = 0.34F;
constexpr float width_share = 0.8F;

struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

}  // namespace

Typeface::Typeface(std::span<const std::uint8_t> font) { stbtt_InitFont(&font_, font.data(), 0); }

std::vector<std::uint8_t> Typeface::label(std::uint32_t number, int side) const {
  const auto advance_of = [&](char digit) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font_, digit, &advance, nullptr);
    return static_cast<float>(advance);
  };
  const std::string digits = std::to_string(static_cast<int>(number));
  float width = 0;
  for (const char digit : digits) width += advance_of(digit);
  int digit_height = 1;
  stbtt_GetCodepointBox(&font_, '1', nullptr, nullptr, nullptr, &digit_height);

  const auto tile = static_cast<float>(side);
  const auto height = static_cast<float>(digit_height);
  const float scale = tile * std::min(height_share / height, width_share / width);
  const int baseline = static_cast<int>(std::round((tile + height * scale) / 2));
  float pen = (tile - width * scale) / 2;

  std::vector<std::uint8_t> ink(static_cast<std::size_t>(side) * side);
  for (const char digit : digits) {
    const float shift = pen - std::floor(pen);
    Box box;
    stbtt_GetCodepointBitmapBoxSubpixel(&font_, digit, scale, scale, shift, 0, &box.left, &box.top,
                                        &box.right, &box.bottom);
    const int columns = box.right - box.left;
    const int rows = box.bottom - box.top;
    std::vector<std::uint8_t> glyph(static_cast<std::size_t>(columns) * rows);
    stbtt_MakeCodepointBitmapSubpixel(&font_, glyph.data(), columns, rows, columns, scale, scale,
                                      shift, 0, digit);
    for (int i = 0; i < columns * rows; ++i) {
      const int x = static_cast<int>(pen) + box.left + i % columns;
      const int y = baseline + box.top + i / columns;
      if (std::min(x, y) < 0 || std::max(x, y) >= side) continue;
      ink[y * side + x] = std::max(ink[y * side + x], glyph[i]);  // neighbours' boxes overlap
    }
    pen += advance_of(digit) * scale;
  }
  return ink;
}

}  // namespace game
