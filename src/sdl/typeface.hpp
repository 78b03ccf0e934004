#pragma once

#include <stb_truetype.h>

#include <cstdint>
#include <span>
#include <vector>

namespace game {

// Draws numbers from the outlines of a TrueType font, so they are sharp at any size.
class Typeface {
 public:
  // The font's bytes must outlive the typeface.
  explicit Typeface(std::span<const std::uint8_t> font);

  // The ink on each pixel of a square tile, 0 to 255, with the number centred and fitted.
  std::vector<std::uint8_t> label(std::uint32_t number, int side) const;

 private:
  stbtt_fontinfo font_{};
};

}  // namespace game
