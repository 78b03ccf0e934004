#pragma once

#include <stb_truetype.h>

#include <cstdint>
#include <span>
#include <vector>

namespace game {

// A number as it lies on a tile: a box, and the ink on each of its pixels, from 0 to 255.
struct Label {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> ink{};
};

// Draws numbers from the outlines of a TrueType font, so they are sharp at any size.
class Typeface {
 public:
  // The font's bytes must outlive the typeface.
  explicit Typeface(std::span<const std::uint8_t> font);

  // Centred on a square tile of that side, and fitted to it.
  Label label(std::uint32_t number, int side) const;

 private:
  stbtt_fontinfo font_{};
  float digit_height_ = 0;
};

}  // namespace game
