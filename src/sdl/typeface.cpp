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
// Round digits reach a little past the flat ones, above and below.
constexpr float overshoot_share = 0.03F;
// How far, in pixels, the straight pieces of a curve may stray from it.
constexpr float flatness = 0.35F;

// In the font's units, from the left end of the baseline.
struct Outline {
  std::vector<stbtt_vertex> vertices;
  int width = 0;
};

Outline outline_of(const stbtt_fontinfo& font, const std::string& digits) {
  Outline outline;
  for (const char digit : digits) {
    const int glyph = stbtt_FindGlyphIndex(&font, digit);
    stbtt_vertex* vertices = nullptr;
    // The public function also reads PostScript outlines, so the WebAssembly is built without it.
    const int count = stbtt__GetGlyphShapeTT(&font, glyph, &vertices);
    for (stbtt_vertex vertex : std::span(vertices, count)) {
      vertex.x = static_cast<short>(vertex.x + outline.width);
      vertex.cx = static_cast<short>(vertex.cx + outline.width);
      outline.vertices.push_back(vertex);
    }
    stbtt_FreeShape(&font, vertices);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    outline.width += advance;
  }
  return outline;
}

}  // namespace

Typeface::Typeface(std::span<const std::uint8_t> font) {
  stbtt_InitFont(&font_, font.data(), 0);
  digit_height_ = std::ranges::max(outline_of(font_, "1").vertices, {}, &stbtt_vertex::y).y;
}

// Inlined, its loops would have the browser optimise all of the drawing code during the start.
[[gnu::noinline]] Label Typeface::label(std::uint32_t number, int side) const {
  Outline outline = outline_of(font_, std::to_string(static_cast<int>(number)));
  const auto tile = static_cast<float>(side);
  const auto width = static_cast<float>(outline.width);
  const float scale = tile * std::min(height_share / digit_height_, width_share / width);
  const float left = (tile - width * scale) / 2;
  const float top = (tile - digit_height_ * scale) / 2;

  Label label{.x = static_cast<int>(left), .y = static_cast<int>(top - tile * overshoot_share)};
  label.width = side - 2 * label.x;
  label.height = side - 2 * label.y;
  label.ink.resize(static_cast<std::size_t>(label.width) * label.height);
  stbtt__bitmap bitmap{label.width, label.height, label.width, label.ink.data()};
  const float baseline = std::round(tile - top);
  stbtt_Rasterize(&bitmap, flatness, outline.vertices.data(),
                  static_cast<int>(outline.vertices.size()), scale, scale, left, baseline, label.x,
                  label.y, /*invert=*/1, nullptr);
  return label;
}

}  // namespace game
