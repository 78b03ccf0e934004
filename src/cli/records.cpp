#include <iostream>

#include "cli/commands.hpp"
#include "history/circles.hpp"
#include "history/record_text.hpp"
#include "history/replay.hpp"

namespace game {

void demand(Problem problem) {
  if (problem != Problem::none) throw std::invalid_argument(std::string(describe(problem)));
}

Timeline timeline_of(std::string_view text) {
  // The line that another command printed ends in its record.
  if (text.starts_with('{')) text.remove_prefix(text.rfind(':') + 1);
  Record record;
  demand(parse(text, record));
  Replay replay(std::move(record));
  demand(replay.advance());
  return std::move(replay.timeline());
}

void print_game(const Timeline& timeline) {
  const auto& [board, score] = timeline.position();
  std::cout << R"({"board":[[)";
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (cell > 0) std::cout << (cell % board.size == 0 ? "],[" : ",");
    std::cout << face_value(board[cell]);
  }
  std::cout << std::boolalpha << R"(]],"score":)" << score << R"(,"won":)" << timeline.won()
            << R"(,"over":)" << timeline.over() << R"(,"moveIndex":)" << timeline.cursor()
            << R"(,"moveCount":)" << timeline.move_count() << R"(,"record":")"
            << to_text(timeline.record()) << R"("})" << std::endl;
}

void replay_command(const Arguments& /*none*/) {
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) print_game(timeline_of(line));
  }
}

void sample_command(const Arguments& arguments) {
  const int moves = arguments.number("--moves", 1000, 0, max_moves);
  Timeline timeline({.size = max_size, .seed = "sample"});
  play_in_circles(timeline, moves);
  print_game(timeline);
}

}  // namespace game
