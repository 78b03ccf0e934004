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
    .tiles = {rgb(0xded5c6), rgb(0xfff2d5), rgb(0xffc781), rgb(0xffa055), rgb(0xf7695c),
              rgb(0xd92255), rgb(0xa82086), rgb(0x6e30b3), rgb(0x2d4edd), rgb(0x0d8098),
              rgb(0x1f7832), rgb(0xffcf00), rgb(0xff9ed2), rgb(0x8fe3ff), rgb(0x8a4b00),
              rgb(0xb6f07a), rgb(0x4a5578), rgb(0xe3c2ff)},
    .digits = rgb(0x2e1a0e),
};

}  // namespace game
