#pragma once

#include <algorithm>

namespace game {

// In device pixels.
struct Square {
  int x = 0;
  int y = 0;
  int side = 0;

  bool operator==(const Square&) const = default;
};

// Where the cells of a board lie. All measures are whole pixels, which keeps resting tiles sharp.
class Layout {
 public:
  constexpr Layout(int side, int size)
      : size_(size),
        gap_(std::max(1, side / (9 * size + 1))),
        tile_(std::max(1, (side - gap_ * (size + 1)) / size)),
        margin_((side - tile_ * size - gap_ * (size - 1)) / 2) {}

  constexpr int gap() const { return gap_; }
  constexpr int tile_side() const { return tile_; }
  constexpr Square cell(int index) const {
    return {margin_ + index % size_ * (tile_ + gap_), margin_ + index / size_ * (tile_ + gap_),
            tile_};
  }

 private:
  int size_;
  int gap_;
  int tile_;
  int margin_;
};

}  // namespace game
