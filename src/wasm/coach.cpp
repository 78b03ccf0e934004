// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include <cstring>

#include "coach/advice.hpp"
#include "coach/review.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

extern "C" double now_ms();  // wasm.ts supplies this.

namespace game {
namespace {

std::vector<std::uint8_t> question;
std::string answer;
Coach coach;

const char* answer_with(std::string text) { return (answer = std::move(text)).c_str(); }

std::vector<float> numbers_in_question() {
  std::vector<float> numbers(question.size() / sizeof(float));
  std::memcpy(numbers.data(), question.data(), question.size());
  return numbers;
}

Board board_in_question() {
  const std::vector<float> tiles = numbers_in_question();
  Board board{.size = static_cast<int>(std::sqrt(tiles.size()))};
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    board[cell] = rank_of(static_cast<std::uint32_t>(tiles[cell]));
  }
  return board;
}

std::string values_of(const Judgement& judgement) {
  const auto share = [shares = judgement.shares()](Direction way) {
    return json::of(shares[static_cast<int>(way)]);
  };
  return json::object({{"up", share(Direction::up)},
                       {"right", share(Direction::right)},
                       {"down", share(Direction::down)},
                       {"left", share(Direction::left)}});
}

std::string json_of(const Reason& reason) {
  return json::object({{"flaw", json::of(reason.flaw)},
                       {"against", json::of(reason.against)},
                       {"moves", json::of(reason.moves)},
                       {"chance", json::of(reason.chance)},
                       {"tile", std::to_string(reason.tile)}});
}

std::string json_of(const Judgement& judgement, const Verdict& verdict) {
  return json::object({{"played", json::of(verdict.played)},
                       {"best", json::of(verdict.best)},
                       {"loss", json::of(verdict.loss)},
                       {"values", values_of(judgement)},
                       {"grade", json::of(verdict.grade)},
                       {"worstLoss", json::of(verdict.worst_loss)},
                       {"cost", json::of(verdict.cost)},
                       {"merit", json::of(verdict.merit)},
                       {"learnt", json::of(judgement.is_learnt)},
                       {"reason", json_of(verdict.reason)}});
}

}  // namespace

std::uint8_t* resize_question(int size) {
  question.resize(size);
  return question.data();
}

bool learn(int network) { return coach.learn(network, std::exchange(question, {})); }

const char* hint(int rules, int effort, double time_ms) {
  const Board board = board_in_question();
  const auto out_of_time = [end = now_ms() + time_ms] { return now_ms() > end; };
  const Judgement judgement =
      time_ms > 0 ? coach.judge(board, rule_sets[rules], {.out_of_time = out_of_time})
                  : coach.judge(board, rule_sets[rules], {effort});
  const Advice advice = advice_on(board, rule_sets[rules], judgement);
  const std::vector<Direction> ranking = judgement.ranking();
  return answer_with(json::object({{"direction", ranking.empty() ? "null" : json::of(ranking[0])},
                                   {"values", values_of(judgement)},
                                   {"ranking", json::of(ranking)},
                                   {"learnt", json::of(judgement.is_learnt)},
                                   {"outlook", json::of(advice.outlook)},
                                   {"warning", json_of(advice.warning)},
                                   {"nodes", std::to_string(judgement.nodes)}}));
}

const char* verdict(int rules, Direction played, bool at_length) {
  const Board board = board_in_question();
  if (!at_length) {
    const auto [judgement, verdict] = review_move(coach, board, rule_sets[rules], played);
    return answer_with(json_of(judgement, verdict));
  }
  const Judgement judgement = coach.judge(board, rule_sets[rules], {hint_effort});
  return answer_with(json_of(judgement, verdict_on(board, rule_sets[rules], played, judgement)));
}

const char* totals() {
  const std::vector<float> figures = numbers_in_question();
  std::vector<Verdict> verdicts;
  for (std::size_t at = 0; at < figures.size(); at += 6) {
    verdicts.push_back({.loss = figures[at],
                        .worst_loss = figures[at + 1],
                        .cost = figures[at + 2],
                        .grade = static_cast<Grade>(figures[at + 3]),
                        .merit = figures[at + 4],
                        .is_learnt = figures[at + 5] != 0});
  }
  const Report report = report_on(verdicts);
  return answer_with(json::object({{"accuracy", json::of(report.accuracy)},
                                   {"course", json::of(report.course)},
                                   {"moments", json::of(report.moments)}}));
}

}  // namespace game
