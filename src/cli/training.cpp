#include <fstream>
#include <iostream>

#include "cli/commands.hpp"
#include "train/solver.hpp"
#include "train/trainer.hpp"

namespace game {

void solve_command(const Arguments& /*arguments*/) {
  Solver solver;
  print({{"meanScore", solver.mean_score()}});
  for (std::string line; std::getline(std::cin, line);) {
    const Timeline timeline = timeline_of(line);
    const Setup& setup = timeline.setup();
    if (setup.rules != classic || setup.size != 3 || setup.board)
      throw std::invalid_argument("only games of classic 3x3 from their start are solved");
    for (int index = 0; index < timeline.move_count(); ++index) {
      const auto shares = solver.judge(timeline.position_at(index).board).shares();
      Json worths;
      for (const Direction way : directions) {
        const auto& share = shares[static_cast<int>(way)];
        worths[name_of(way)] = share ? Json(*share) : Json();
      }
      print(worths);
    }
  }
}

void train_command(const Arguments& arguments) {
  const std::map<std::string, void (*)(const Plan&)> trainers{
      {"corner", train_corner}, {"4x4", train_4x4}, {"endgame", train_endgame}, {"3x3", train_3x3}};
  const auto trainer = trainers.find(arguments.text("network"));
  if (trainer == trainers.end())
    throw std::invalid_argument("--network takes corner, 4x4, endgame or 3x3");
  const std::int64_t moves = std::int64_t{1'000'000} * arguments.number("million-moves", 1);
  const int corrections = arguments.number("corrections");
  const std::string& path = arguments.text("out");
  if (!std::ofstream(path, std::ios::app)) throw std::invalid_argument("cannot write " + path);

  const auto report = [&](const Stage& stage) {
    const auto& file = stage.network_file;
    std::ofstream(path, std::ios::binary)
        .write(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    print({{"moves", stage.moves},
           {"meanScoreWithoutSearch", stage.mean_score},
           {"bytes", file.size()}});
  };
  trainer->second({moves, corrections, report});
}

}  // namespace game
