#include "view/animation.hpp"

#include <cmath>

namespace game {
namespace {

constexpr float slide_ms = 100;
constexpr float settle_ms = 90;  // merged tiles swell and new ones grow
constexpr float nudge_ms = 130;
constexpr double frame_ms = 16;

constexpr float ease_out(float progress) { return progress * (2 - progress); }
constexpr float there_and_back(float progress) { return 4 * progress * (1 - progress); }

int part_of(int pixels, float fraction) {
  return static_cast<int>(std::round(static_cast<float>(pixels) * fraction));
}

Square between(Square from, Square to, float progress) {
  return {from.x + part_of(to.x - from.x, progress), from.y + part_of(to.y - from.y, progress),
          from.side};
}

constexpr Square widened(Square square, int margin) {
  return {square.x - margin, square.y - margin, square.side + 2 * margin};
}

constexpr Square pushed(Square square, Direction direction, int distance) {
  const bool vertical = direction == Direction::up || direction == Direction::down;
  const bool back = direction == Direction::up || direction == Direction::left;
  (vertical ? square.y : square.x) += back ? -distance : distance;
  return square;
}

Turn standing(const Board& board) { return {.before = board, .slide = {}, .after = board}; }

}  // namespace

Animation Animation::still(const Board& board) { return {Kind::still, standing(board)}; }
Animation Animation::deal(const Board& board) { return {Kind::deal, standing(board)}; }
Animation Animation::forwards(const Turn& turn) { return {Kind::forwards, turn}; }
Animation Animation::backwards(const Turn& turn) { return {Kind::backwards, turn}; }

Animation Animation::nudge(const Board& board, Direction direction) {
  Animation animation(Kind::nudge, standing(board));
  animation.direction_ = direction;
  return animation;
}

float Animation::duration() const {
  switch (kind_) {
    case Kind::still: break;
    case Kind::deal: return settle_ms;
    case Kind::forwards: return slide_ms + settle_ms;
    case Kind::backwards: return slide_ms;
    case Kind::nudge: return nudge_ms;
  }
  return 0;
}

void Animation::advance(double now, float pace) {
  // Starting a frame early makes the very first frame show motion.
  if (!started_) started_ = now - frame_ms;
  const float elapsed = pace > 0 ? static_cast<float>(now - *started_) / pace : duration();
  elapsed_ = std::clamp(elapsed, elapsed_, duration());
}

DrawList Animation::draw_list(const Layout& layout) const {
  DrawList list;
  const Board& board = turn_.after;
  for (int cell = 0; cell < board.cell_count(); ++cell) list.push_back({0, layout.cell(cell)});

  if (kind_ == Kind::backwards) {
    add_sliding(layout, 1 - ease_out(elapsed_ / slide_ms), list);
  } else if (kind_ == Kind::forwards && elapsed_ < slide_ms) {
    add_sliding(layout, ease_out(elapsed_ / slide_ms), list);
  } else {
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      if (board[cell] != 0) list.push_back({board[cell], resting_square(layout, cell)});
    }
  }
  return list;
}

void Animation::add_sliding(const Layout& layout, float progress, DrawList& list) const {
  for (int cell = 0; cell < turn_.before.cell_count(); ++cell) {
    if (turn_.before[cell] == 0) continue;
    const Square to = layout.cell(turn_.slide.destination[cell]);
    list.push_back({turn_.before[cell], between(layout.cell(cell), to, progress)});
  }
}

Square Animation::resting_square(const Layout& layout, int cell) const {
  const Square square = layout.cell(cell);
  if (finished()) return square;
  if (kind_ == Kind::nudge) {
    const float reach = 0.7F * there_and_back(elapsed_ / nudge_ms);
    return pushed(square, direction_, part_of(layout.gap(), reach));
  }
  const float progress = 1 - (duration() - elapsed_) / settle_ms;
  if (kind_ == Kind::deal || cell == turn_.spawned_cell) {
    return widened(square, -part_of(square.side, 0.4F * (1 - ease_out(progress))));
  }
  if (!turn_.slide.merged[cell]) return square;
  return widened(square, part_of(layout.gap(), 0.7F * there_and_back(progress)));
}

}  // namespace game
