// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include <tuple>
#include <utility>

#include "wasm/boundary.hpp"

extern "C" double now_ms();  // supplied by wasm.ts

namespace game {
namespace {

std::vector<std::uint8_t> file;
Coach coach;
Rules position_rules;
Board board;
Judgement judgement;
Verdict last_verdict;
std::vector<Verdict> verdicts;

}  // namespace

std::uint8_t* resize_file(int size) {
  file.resize(size);
  return file.data();
}

bool learn_file(int network) { return coach.learn(network, std::exchange(file, {})); }

void set_position(int rules, int size) {
  position_rules = rule_sets[rules];
  board = {.size = size};
}

void set_tile(int cell, std::uint32_t tile) { board[cell] = rank_of(tile); }

void judge(int effort) { judgement = coach.judge(board, position_rules, {effort}); }

void judge_for(double time_ms) {
  const auto out_of_time = [end = now_ms() + time_ms] { return now_ms() > end; };
  judgement = coach.judge(board, position_rules, {.out_of_time = out_of_time});
}

const Verdict* review_played(Direction played) {
  std::tie(judgement, last_verdict) = review_move(coach, board, position_rules, played);
  return &last_verdict;
}

float share_of(Direction direction) {
  return judgement.shares()[static_cast<int>(direction)].value_or(-1);
}

int ranked_move(int place) {
  const std::vector<Direction> ranking = judgement.ranking();
  return place < std::ssize(ranking) ? static_cast<int>(ranking[place]) : -1;
}

bool is_learnt() { return judgement.is_learnt; }
double node_count() { return static_cast<double>(judgement.nodes); }

const Advice* advise() {
  static Advice advice;
  return &(advice = advice_on(board, position_rules, judgement));
}

const Verdict* judge_played(Direction played) {
  return &(last_verdict = verdict_on(board, position_rules, played, judgement));
}

Outlook outlook_of(const Advice* advice) { return advice->outlook; }
const Reason* warning_of(const Advice* advice) { return &advice->warning; }
Direction best_of(const Verdict* verdict) { return verdict->best; }
float loss_of(const Verdict* verdict) { return verdict->loss; }
float worst_loss_of(const Verdict* verdict) { return verdict->worst_loss; }
float cost_of(const Verdict* verdict) { return verdict->cost; }
Grade grade_in(const Verdict* verdict) { return verdict->grade; }
float merit_of(const Verdict* verdict) { return verdict->merit; }
const Reason* reason_of(const Verdict* verdict) { return &verdict->reason; }
Flaw flaw_of(const Reason* reason) { return reason->flaw; }
Direction flawed_move(const Reason* reason) { return reason->against; }
int moves_of(const Reason* reason) { return reason->moves; }
float chance_of(const Reason* reason) { return reason->chance; }
std::uint32_t tile_in(const Reason* reason) { return reason->tile; }

void add_verdict(float loss, float worst_loss, float cost, Grade grade, float merit, bool learnt) {
  verdicts.push_back({.loss = loss,
                      .worst_loss = worst_loss,
                      .cost = cost,
                      .grade = grade,
                      .merit = merit,
                      .is_learnt = learnt});
}

const Report* take_report() {
  static Report report;
  return &(report = report_on(std::exchange(verdicts, {})));
}

float accuracy_of(const Report* report) { return report->accuracy.value_or(-1); }
float course_at(const Report* report, int index) { return report->course[index]; }

int moment_at(const Report* report, int place) {
  return place < std::ssize(report->moments) ? report->moments[place] : -1;
}

}  // namespace game
