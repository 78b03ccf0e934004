#pragma once

#include "cli/arguments.hpp"
#include "history/timeline.hpp"

// Results go to stdout as a line of JSON each, and progress goes to stderr.
namespace game {

void replay_command(const Arguments& arguments);
void sample_command(const Arguments& arguments);
void play_command(const Arguments& arguments);
void bench_command(const Arguments& arguments);
void review_command(const Arguments& arguments);
void train_command(const Arguments& arguments);

// Throws the problem's description, if there is one.
void demand(Problem problem);
// Throws if the text is not a good record.
Timeline timeline_of(std::string_view text);
void print_game(const Timeline& timeline);

}  // namespace game
