#pragma once

#include <cstdint>
#include <vector>

#include "history/record.hpp"
#include "rules/turn.hpp"

namespace game {

struct Position {
  Board board;
  std::uint32_t score = 0;

  bool operator==(const Position&) const = default;
};

// What ends a game while moves are still possible. A puzzle has these, and its record does not.
struct Stops {
  int move_limit = 0;  // 0 is none
  bool at_goal = false;
};

// A record, and the positions that it leads to. Undo, redo and replay all move its cursor.
class Timeline {
 public:
  // Throws std::invalid_argument if `check` finds a problem in the setup.
  explicit Timeline(Setup setup);

  const Record& record() const { return record_; }
  const Setup& setup() const { return record_.setup; }
  int cursor() const { return record_.cursor; }
  int move_count() const { return static_cast<int>(record_.moves.size()) - moves_past_stop_; }
  bool is_full() const { return cursor() == max_moves; }

  const Position& position() const { return position_; }
  bool won() const { return position_.board.top_rank() >= setup().goal; }
  bool over() const { return stops_at(cursor()) || is_over(position_.board, setup().rules); }

  // The position after `index` moves, and the move played from there.
  Position position_at(int index) const;
  Turn turn_at(int index) const;

  // Plays at the cursor and drops what could be redone. False if that would change nothing.
  // A game that lists its tiles can be given the new one, and is false too if that cannot come.
  bool play(Direction direction, std::optional<NewTile> given = {});
  // False if there is no move to take back, or to play again. Only an undo is an assist.
  bool undo();
  bool redo();
  void seek(int index);
  void mark(std::uint8_t assists) { record_.assists |= assists; }
  // Moves that lie past a stop stay in the record, but are out of reach until it is lifted.
  void set_stops(const Stops& stops);

 private:
  // No position is more than this many moves from a kept one, however long the game.
  static constexpr int checkpoint_interval = 64;

  NewTile dealt_tile(Board slid, Direction direction) const;
  bool stops_at(int index) const;
  Position advance(const Position& from, const Slide& slid, int index) const;

  Record record_;
  std::uint64_t seed_;
  Position position_;
  std::vector<Position> checkpoints_;
  Stops stops_;
  int moves_past_stop_ = 0;
};

}  // namespace game
