// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include <memory>
#include <utility>

#include "wasm/boundary.hpp"

extern "C" double now_ms();  // supplied by wasm.ts

namespace game {
namespace {

std::vector<std::uint8_t> network_file;
std::unique_ptr<Coach> coach;
Board board;
Judgement judgement;
std::vector<Verdict> verdicts;

}  // namespace

std::uint8_t* resize_network(int size) {
  network_file.resize(size);
  return network_file.data();
}

bool start_coach() {
  const auto file = std::exchange(network_file, {});
  coach = std::make_unique<Coach>(file);
  return coach->has_network() || file.empty();
}

void set_tile(int cell, std::uint32_t tile) { board[cell] = rank_of(tile); }

void judge(int rules, int size, double time_ms) {
  board.size = size;
  Limits limits{.effort = playing_effort};
  if (time_ms > 0) limits = {.out_of_time = [end = now_ms() + time_ms] { return now_ms() > end; }};
  judgement = coach->judge(std::exchange(board, {}), rule_sets[rules], limits);
}

float share_of(Direction direction) {
  return judgement.shares()[static_cast<int>(direction)].value_or(-1);
}

int best_move() {
  const auto best = judgement.best();
  return best ? static_cast<int>(*best) : -1;
}

double node_count() { return static_cast<double>(judgement.nodes); }

const Verdict* judge_played(Direction played) {
  static Verdict verdict;
  return &(verdict = verdict_on(played, judgement));
}

Direction best_of(const Verdict* verdict) { return verdict->best; }
float loss_of(const Verdict* verdict) { return verdict->loss; }
float worst_loss_of(const Verdict* verdict) { return verdict->worst_loss; }

void add_verdict(float loss, float worst_loss) {
  verdicts.push_back({.loss = loss, .worst_loss = worst_loss});
}

const Report* take_report() {
  static Report report;
  return &(report = report_on(std::exchange(verdicts, {})));
}

float accuracy_of(const Report* report) { return report->accuracy; }
int best_moves_of(const Report* report) { return report->best_moves; }
float course_at(const Report* report, int index) { return report->course[index]; }

int costliest_at(const Report* report, int place) {
  return place < std::ssize(report->costliest) ? report->costliest[place] : -1;
}

}  // namespace game
