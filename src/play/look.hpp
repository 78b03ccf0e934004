#pragma once

#include "view/palette.hpp"

// The page's light theme, from web/element/panel/themes.css.
namespace game {

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Color tray = rgb(0xcfc4b3);

constexpr Palette light_palette{
    .text = rgb(0x2b2540),
    .tiles = {rgb(0xded5c6), rgb(0xfff2d5), rgb(0xfeba87), rgb(0xff9158), rgb(0xf76665),
              rgb(0xd91f56), rgb(0xaf1d7a), rgb(0x7e129e), rgb(0x202acc), rgb(0x003d61),
              rgb(0x171c35), rgb(0xffcf00), rgb(0x00795c), rgb(0x8fe3ff), rgb(0x8a4b00),
              rgb(0xb6f07a), rgb(0x0b57c2), rgb(0xe3c2ff)},
    .digits = rgb(0x3a2213),
};

}  // namespace game
