#include "history/timeline.hpp"

#include <cassert>
#include <ranges>
#include <stdexcept>

#include "rules/spawn.hpp"

namespace game {
namespace {

bool can_come(NewTile tile, const Board& slid, const Rules& rules) {
  return cell_of(tile) < slid.cell_count() && slid[cell_of(tile)] == 0 &&
         (rank_in(tile) == 1 || rules.fours_in_ten > 0);
}

}  // namespace

Timeline::Timeline(Setup setup)
    : record_{.setup = std::move(setup)}, seed_(hash_text(record_.setup.seed)) {
  const Setup& start = record_.setup;
#ifdef __cpp_exceptions  // The WebAssembly has none, and checks a setup before it comes here.
  if (const Problem problem = check(start); problem != Problem::none)
    throw std::invalid_argument(std::string(explain(problem).message));
#endif
  position_.board = start.board.value_or(Board{.size = start.size});
  for (int n = 0; !start.board && n < start.rules.starting_tiles; ++n) {
    spawn(position_.board, start.rules, seed_, n);
  }
  checkpoints_.push_back(position_);
}

Position Timeline::position_at(int index) const {
  assert(index >= 0 && index <= move_count());
  if (index == cursor()) return position_;
  Position position = checkpoints_[index / checkpoint_interval];
  for (int i = index - index % checkpoint_interval; i < index; ++i) {
    position = advance(position, slide(position.board, record_.moves[i], setup().rules), i);
  }
  return position;
}

Turn Timeline::turn_at(int index) const {
  assert(index < move_count());
  const Board before = position_at(index).board;
  return turn_between(before, position_at(index + 1).board, record_.moves[index], setup().rules);
}

bool Timeline::play(Direction direction, std::optional<NewTile> given) {
  assert(!given || setup().lists_tiles);
  const Slide slid = slide(position_.board, direction, setup().rules);
  if (!slid.moved || is_full() || stops_at(cursor())) return false;
  if (given && !can_come(*given, slid.board, setup().rules)) return false;
  if (!given && setup().lists_tiles) given = dealt_tile(slid.board, direction);

  if (cursor() < move_count()) {
    mark(used_undo);
    record_.keep_moves(cursor());
    moves_past_stop_ = 0;
    checkpoints_.resize(cursor() / checkpoint_interval + 1);
  }
  if (given) record_.tiles.push_back(*given);
  position_ = advance(position_, slid, record_.cursor++);
  record_.moves.push_back(direction);
  if (cursor() % checkpoint_interval == 0) checkpoints_.push_back(position_);
  return true;
}

bool Timeline::undo() {
  if (cursor() == 0) return false;
  mark(used_undo);
  seek(cursor() - 1);
  return true;
}

bool Timeline::redo() {
  if (cursor() == move_count()) return false;
  seek(cursor() + 1);
  return true;
}

void Timeline::seek(int index) {
  position_ = position_at(index);
  record_.cursor = index;
}

void Timeline::set_stops(const Stops& stops) {
  stops_ = stops;
  moves_past_stop_ = 0;
  const auto goes_on = [&](int index) { return !stops_at(index); };
  const auto indices = std::views::iota(0, move_count());
  moves_past_stop_ =
      static_cast<int>(indices.end() - std::ranges::partition_point(indices, goes_on));
  seek(std::min(cursor(), move_count()));
}

// For a player who plays on. The move that was made there before gets its tile again.
NewTile Timeline::dealt_tile(Board slid, Direction direction) const {
  if (cursor() < move_count() && record_.moves[cursor()] == direction)
    return record_.tiles[cursor()];
  const int cell = spawn(slid, setup().rules, seed_, cursor());
  return new_tile(cell, slid[cell]);
}

bool Timeline::stops_at(int index) const {
  return (stops_.move_limit > 0 && index >= stops_.move_limit) ||
         (stops_.at_goal && position_at(index).board.top_rank() >= setup().goal);
}

Position Timeline::advance(const Position& from, const Slide& slid, int index) const {
  Position next{slid.board, from.score + slid.points};
  if (setup().lists_tiles) {
    next.board[cell_of(record_.tiles[index])] = rank_in(record_.tiles[index]);
  } else {
    spawn(next.board, setup().rules, seed_, setup().rules.starting_tiles + index);
  }
  return next;
}

}  // namespace game
