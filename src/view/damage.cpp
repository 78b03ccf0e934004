#include "view/damage.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr Area area_of(const Sprite& sprite) {
  const auto [x, y, side] = sprite.square;
  return {x, y, x + side, y + side};
}

constexpr bool overlap(Area one, Area other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom &&
         other.top < one.bottom;
}

constexpr Area around(Area one, Area other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top),
          std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

// Grows an area until no sprite lies partly in it.
Area with_whole_sprites(Area area, const DrawList& list) {
  const Area before = area;
  for (const Sprite& sprite : list) {
    if (overlap(area, area_of(sprite))) area = around(area, area_of(sprite));
  }
  return area == before ? area : with_whole_sprites(area, list);
}

}  // namespace

Damage damage_between(const DrawList& shown, const DrawList& next) {
  Damage damage;
  const auto is_erased = [&](const Sprite& sprite) {
    return std::ranges::any_of(damage.to_erase,
                               [&](Area area) { return around(area, area_of(sprite)) == area; });
  };
  for (const DrawList* list : {&shown, &next}) {
    for (const Sprite& sprite : *list) {
      // Two tiles that are about to merge can be the very same sprite, so they are counted.
      const bool stays = std::ranges::count(shown, sprite) == std::ranges::count(next, sprite);
      if (stays || is_erased(sprite)) continue;
      damage.to_erase.push_back(with_whole_sprites(area_of(sprite), next));
    }
  }
  for (const Sprite& sprite : next) {
    if (is_erased(sprite)) damage.to_draw.push_back(sprite);
  }
  return damage;
}

}  // namespace game
