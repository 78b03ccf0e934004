#include "rules/slide.hpp"

#include <map>
#include <numeric>
#include <vector>

#include "support.hpp"

namespace game {
namespace {

// The rules as one would say them aloud, on face values: close the gaps, merge, close them again.
std::pair<std::vector<unsigned>, unsigned> naive_left(std::vector<unsigned> line, bool only_once) {
  const std::size_t length = line.size();
  unsigned points = 0;
  std::erase(line, 0);
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    if (line[i] != line[i + 1]) continue;
    points += line[i] *= 2;
    line[++i] = 0;
    if (only_once) break;
  }
  std::erase(line, 0);
  line.resize(length);
  return {line, points};
}

std::vector<unsigned> top_row(const Board& board) {
  std::vector<unsigned> row;
  for (const Rank rank : board.cells().first(board.size)) row.push_back(face_value(rank));
  return row;
}

unsigned sum_of(const Board& board) {
  return std::transform_reduce(board.ranks.begin(), board.ranks.end(), 0U, std::plus(), face_value);
}

Board turned_clockwise(const Board& board) {
  Board turned{.size = board.size};
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    turned[cell % board.size * board.size + board.size - 1 - cell / board.size] = board[cell];
  }
  return turned;
}

TEST_CASE("the checked moves of moves.tsv") {
  const std::map<std::string, Direction> named{{"up", Direction::up},
                                               {"right", Direction::right},
                                               {"down", Direction::down},
                                               {"left", Direction::left}};
  std::istringstream table(read_file(FIXTURES "moves.tsv"));
  table.ignore(100, '\n');
  int count = 0;
  unsigned points = 0;
  for (std::string rules, way, before, after; table >> rules >> way >> before >> after >> points;) {
    ++count;
    CAPTURE(count);
    int size = min_size;
    const auto commas = static_cast<int>(std::ranges::count(before, ','));
    while (size * size <= commas) ++size;
    const Slide slid = slide(board_of(before, size), named.at(way), *rules_named(rules));
    CHECK(slid.board == board_of(after, size));
    CHECK(slid.points == points);
    CHECK(slid.moved == (before != after));
  }
  CHECK(count == 200);
}

TEST_CASE("every line of empty cells and tiles up to 16 agrees with a naive model") {
  for (const Rules& rules : rule_sets) {
    for (int size = min_size, lines = 125; size <= max_size; ++size, lines *= 5) {
      for (int line = 0; line < lines; ++line) {
        Board board{.size = size};
        for (int cell = 0, rest = line; cell < size; ++cell, rest /= 5) board[cell] = rest % 5;
        const Slide slid = slide(board, Direction::left, rules);
        const auto expected = naive_left(top_row(board), rules == single);
        if (std::pair(top_row(slid.board), slid.points) != expected) FAIL(board);
      }
    }
  }
}

TEST_CASE("a merged tile does not merge again, and the pair nearest the edge goes first") {
  CHECK(slide(board_of("8 8 16 0"), Direction::left, classic).board == board_of("16 16 0 0"));
  CHECK(slide(board_of("8 8 16 0"), Direction::left, classic).points == 16);
  CHECK(slide(board_of("0 4 4 4"), Direction::right, classic).board == board_of("0 0 4 8"));
  CHECK(slide(board_of("2 2 2 2"), Direction::left, single).board == board_of("4 2 2 0"));
  CHECK(slide(board_of("2 2 4 4"), Direction::left, single).board == board_of("4 4 4 0"));
  CHECK(slide(board_of("32768 32768"), Direction::left, classic).points == 65536);
}

TEST_CASE("a slide keeps the sum, reports true motion, and turns with the board") {
  Dice dice(1);
  for (int round = 0; round < 3000; ++round) {
    const Rules& rules = rule_sets[dice.roll(2)];
    const Board board = dice.board(min_size + dice.roll(6));
    const int way = dice.roll(4);
    const Slide slid = slide(board, directions[way], rules);
    REQUIRE(sum_of(slid.board) == sum_of(board));
    REQUIRE(slide(turned_clockwise(board), directions[(way + 1) % 4], rules).board ==
            turned_clockwise(slid.board));
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      const int to = slid.destination[cell];
      if (board[cell] != 0) REQUIRE(slid.board[to] == board[cell] + int{slid.merged[to]});
    }
  }
}

TEST_CASE("a full board is over only when nothing can merge") {
  for (const Rules& rules : rule_sets) {
    CHECK_FALSE(is_over(board_of("2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8"), rules));
    CHECK(is_over(board_of("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2"), rules));
  }
}

}  // namespace
}  // namespace game
