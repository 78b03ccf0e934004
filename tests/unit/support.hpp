#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>
#include <string>

#include "history/circles.hpp"
#include "rules/spawn.hpp"

namespace game {

// Face values row by row, with anything between them. The remaining cells are empty.
inline Board board_of(std::string faces, int size = 4) {
  std::ranges::replace_if(faces, [](char c) { return c < '0' || c > '9'; }, ' ');
  std::istringstream stream(faces);
  Board board{.size = size};
  unsigned face = 0;
  for (int cell = 0; stream >> face; ++cell) board[cell] = rank_of(face);
  return board;
}

inline std::ostream& operator<<(std::ostream& stream, const Board& board) {
  for (const Rank rank : board.cells()) stream << face_value(rank) << ' ';
  return stream;
}

inline std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  REQUIRE_MESSAGE(file.good(), path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

// Seeded, so that a failure comes back.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}
  int roll(int sides) { return below(sides, random_bits(seed_, rolls_++)); }

  Board board(int size, int ranks = 5) {
    Board result{.size = size};
    for (int cell = 0; cell < result.cell_count(); ++cell) result[cell] = roll(ranks);
    return result;
  }

  Timeline game(int tries) {
    Timeline timeline({rule_sets[roll(2)], min_size + roll(6), 11, std::to_string(roll(9999))});
    while (tries-- > 0) timeline.play(directions[roll(4)]);
    return timeline;
  }

 private:
  std::uint64_t seed_;
  std::uint64_t rolls_ = 0;
};

}  // namespace game
