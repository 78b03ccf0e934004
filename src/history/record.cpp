#include "history/record.hpp"

namespace game {
namespace {

bool fits_seed_limit(std::string_view utf8) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return std::ssize(utf8) <= std::ptrdiff_t{4} * max_seed_characters &&
         std::ranges::count_if(utf8, starts_character) <= max_seed_characters;
}

}  // namespace

Problem check(const Setup& setup) {
  if (setup.size < min_size || setup.size > max_size) return Problem::bad_size;
  if (setup.goal < min_goal_rank || setup.goal > max_rank) return Problem::bad_goal;
  if (!fits_seed_limit(setup.seed)) return Problem::seed_too_long;
  if (!setup.board) return setup.lists_tiles ? Problem::empty_board : Problem::none;
  if (setup.board->size != setup.size) return Problem::bad_size;
  if (setup.board->top_rank() == 0) return Problem::empty_board;
  if (setup.board->top_rank() > max_starting_rank) return Problem::tile_too_high;
  return Problem::none;
}

}  // namespace game
