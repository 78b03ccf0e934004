#include <iostream>

#include "cli/commands.hpp"
#include "history/circles.hpp"
#include "history/record_text.hpp"
#include "history/replay.hpp"

namespace game {

void demand(Problem problem) {
  if (problem != Problem::none) throw std::invalid_argument(std::string(explain(problem).message));
}

Timeline timeline_of(std::string_view text) {
  const Json line = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  const bool is_line = line.contains("record") && line["record"].is_string();
  Record record;
  demand(parse(is_line ? line["record"].get<std::string>() : std::string(text), record));
  Replay replay(std::move(record));
  demand(replay.advance());
  return std::move(replay.timeline());
}

void print(const Json& line) {
  if (!(std::cout << line << '\n' << std::flush))
    throw std::runtime_error("cannot write the result");
}

void print_game(const Timeline& timeline) {
  const auto& [board, score] = timeline.position();
  Json rows;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    rows[cell / board.size].push_back(face_value(board[cell]));
  }
  print({{"board", rows},
         {"score", score},
         {"won", timeline.won()},
         {"over", timeline.over()},
         {"moveIndex", timeline.cursor()},
         {"moveCount", timeline.move_count()},
         {"record", to_text(timeline.record())}});
}

void replay_command(const Arguments& /*none*/) {
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) print_game(timeline_of(line));
  }
}

void sample_command(const Arguments& arguments) {
  const int moves = arguments.number("moves", 0, max_moves);
  Timeline timeline({.size = max_size, .seed = "sample"});
  play_in_circles(timeline, moves);
  print_game(timeline);
}

}  // namespace game
