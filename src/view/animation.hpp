#pragma once

#include <optional>
#include <vector>

#include "rules/turn.hpp"
#include "view/layout.hpp"

namespace game {

struct Sprite {
  Rank rank;  // 0 is an empty cell
  Square square;

  bool operator==(const Sprite&) const = default;
};

// Back to front.
using DrawList = std::vector<Sprite>;

// How the picture catches up with the game. A new animation simply replaces the running one, so
// input never waits.
class Animation {
 public:
  static Animation still(const Board& board);
  static Animation deal(const Board& board);
  static Animation forwards(const Turn& turn);
  static Animation backwards(const Turn& turn);
  // Shows that a move which shifts nothing was heard.
  static Animation nudge(const Board& board, Direction direction);

  int board_size() const { return turn_.after.size; }

  // Sets the clock to `now`, in milliseconds. At a pace of 2 all takes twice as long, at 0 no time.
  void advance(double now, float pace);
  bool finished() const { return elapsed_ >= duration(); }
  DrawList draw_list(const Layout& layout) const;

 private:
  enum class Kind : std::uint8_t { still, deal, forwards, backwards, nudge };

  Animation(Kind kind, const Turn& turn) : kind_(kind), turn_(turn) {}
  float duration() const;
  void add_sliding(const Layout& layout, float progress, DrawList& list) const;
  Square resting_square(const Layout& layout, int cell) const;

  Kind kind_;
  Turn turn_;
  Direction direction_ = Direction::up;
  std::optional<double> started_;
  float elapsed_ = 0;
};

}  // namespace game
