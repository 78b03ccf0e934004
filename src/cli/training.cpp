#include <fstream>

#include "cli/commands.hpp"
#include "train/trainer.hpp"

namespace game {

void train_command(const Arguments& arguments) {
  const std::int64_t moves = std::int64_t{1'000'000} * arguments.number("million-moves", 1);
  const int corrections = arguments.number("corrections");
  const std::string& path = arguments.text("out");
  if (!std::ofstream(path, std::ios::app)) throw std::invalid_argument("cannot write " + path);

  train(moves, corrections, [&](const Stage& stage) {
    const auto& file = stage.network_file;
    std::ofstream(path, std::ios::binary)
        .write(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    print({{"moves", stage.moves},
           {"meanScoreWithoutSearch", stage.mean_score},
           {"bytes", file.size()}});
  });
}

}  // namespace game
