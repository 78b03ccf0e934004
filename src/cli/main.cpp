// The developers' native tool. It is internal: its commands and their output may change.
#include <array>
#include <iostream>

#include "cli/commands.hpp"

namespace {

struct Command {
  std::string_view name;
  std::string_view options;  // with their defaults
  std::string_view purpose;
  void (*run)(const game::Arguments&);
};

constexpr std::array commands{
    Command{"replay", "", "Replays the records or links on stdin, one a line.",
            game::replay_command},
    Command{"sample", "[--moves 1000]", "Makes a long game on 8x8, without thought.",
            game::sample_command},
    Command{"play",
            "[--seed play] [--rules classic] [--size 4] [--moves 1000000] [--effort N] [--network "
            "FILE|none]",
            "Lets the coach play a game.", game::play_command},
    Command{"bench",
            "[--games 10] [--seed tuning] [--rules classic] [--size 4] [--moves 1000000] [--effort "
            "N] [--network FILE|none]",
            "Measures the coach's strength and speed.", game::bench_command},
    Command{"review", "[--effort N] [--network FILE|none]",
            "Judges each move of the record on stdin.", game::review_command},
    Command{"train", "[--million-moves 2000] [--corrections 2200000] [--out network.bin]",
            "Learns a network from nothing, and writes it after each twentieth of the work.",
            game::train_command},
};

void print_help(std::ostream& stream) {
  stream << "Usage: 2048 COMMAND [OPTIONS]. Results are lines of JSON.\n";
  for (const Command& command : commands) {
    stream << "\n  " << command.name << ' ' << command.options << "\n      " << command.purpose
           << '\n';
  }
}

}  // namespace

int main(int count, char** values) try {
  const std::span words(values + 1, count - 1);
  if (std::ranges::any_of(words, [](std::string_view word) { return word == "--help"; })) {
    print_help(std::cout);
    return 0;
  }
  for (const Command& command : commands) {
    if (words.empty() || words[0] != command.name) continue;
    command.run({words.subspan(1), command.options});
    return 0;
  }
  if (!words.empty()) std::cerr << "2048: unknown command " << words[0] << "\n\n";
  print_help(std::cerr);
  return 2;
} catch (const std::exception& error) {
  std::cerr << "2048: " << error.what() << '\n';
  return 1;
}
