// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include <cstring>

#include "coach/advice.hpp"
#include "coach/puzzle.hpp"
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

// Reads the question from its start.
class Reader {
 public:
  bool is_done() const { return at_ == question.size(); }

  float number() {
    float value = 0;
    std::memcpy(&value, &question[at_], sizeof value);
    at_ += sizeof value;
    return value;
  }

  Direction direction() { return directions[static_cast<int>(number())]; }

  Board board() {
    Board board{.size = static_cast<int>(std::sqrt(number()))};
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      board[cell] = rank_of(static_cast<std::uint32_t>(number()));
    }
    return board;
  }

 private:
  std::size_t at_ = 0;
};

Limits limits_of(int effort, double time_ms) {
  const auto out_of_time = [end = now_ms() + time_ms] { return now_ms() > end; };
  return time_ms > 0 ? Limits{.out_of_time = out_of_time} : Limits{effort};
}

std::string face_of(Rank rank) { return json::of(face_value(rank)); }

std::string json_of(const Cells& cells) {
  std::vector<int> list;
  for (int cell = 0; cell < max_cells; ++cell) {
    if (cells[cell]) list.push_back(cell);
  }
  return json::of(list);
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
  if (!reason) return "null";
  return json::object({{"fact", json::of(reason.fact)},
                       {"move", json::of(reason.move)},
                       {"edge", json::of(reason.edge)},
                       {"cells", json_of(reason.cells)},
                       {"tile", face_of(reason.tile)},
                       {"otherTile", face_of(reason.other_tile)},
                       {"moves", json::of(reason.moves)},
                       {"route", json::of(reason.route)},
                       {"chance", json::of(reason.chance)}});
}

std::string json_of(const Report::Count& count) {
  return json::object({{"habit", json::of(count.habit)},
                       {"times", json::of(count.times)},
                       {"example", json::of(count.example)}});
}

const auto as_json = [](const auto& value) { return json_of(value); };

std::string advice_json(const Board& board, const Rules& rules, const Judgement& judgement,
                        const std::string& prospect) {
  const Advice advice = advice_on(board, rules, judgement);
  const std::vector<Direction> ranking = judgement.ranking();
  return json::object({{"direction", ranking.empty() ? "null" : json::of(ranking[0])},
                       {"values", values_of(judgement)},
                       {"ranking", json::of(ranking)},
                       {"learnt", json::of(judgement.is_learnt)},
                       {"outlook", json::of(advice.outlook)},
                       {"reasons", json::list(advice.reasons, as_json)},
                       {"warning", json_of(advice.warning)},
                       {"prospect", prospect}});
}

}  // namespace

std::uint8_t* resize_question(int size) {
  question.resize(size);
  return question.data();
}

bool learn(int network) { return coach.learn(network, std::exchange(question, {})); }

const char* best_move(int rules) {
  const Judgement judgement =
      coach.judge_for_itself(Reader().board(), rule_sets[rules], {playing_effort});
  return answer_with(json::object(
      {{"direction", json::of(judgement.best())}, {"nodes", json::of(judgement.nodes)}}));
}

const char* hint(int rules, int effort, double time_ms) {
  const Board board = Reader().board();
  const Judgement judgement = coach.judge(board, rule_sets[rules], limits_of(effort, time_ms));
  return answer_with(advice_json(board, rule_sets[rules], judgement, "null"));
}

const char* puzzle_hint(int rules, std::uint32_t goal, int moves, double time_ms) {
  const Board board = Reader().board();
  const std::optional<Judgement> chances = chances_of(
      {rank_of(goal), moves}, board, rule_sets[rules], limits_of(puzzle_effort, time_ms));
  if (!chances) return answer_with("null");
  const std::vector<Direction> ranking = chances->ranking();
  const auto flaw_of = [&](Direction way) {
    return json_of(reason_against(board, rule_sets[rules], way, ranking.front()));
  };
  const std::string prospect =
      json::object({{"goal", json::of(goal)},
                    {"chance", json::of(std::ranges::max(chances->values, std::less()))},
                    {"moves", json::of(chances->depth)},
                    {"flaws", json::list(ranking, flaw_of)}});
  return answer_with(advice_json(board, rule_sets[rules], *chances, prospect));
}

const char* verdict(int rules, Direction played, bool at_length) {
  const Board board = Reader().board();
  const auto [judgement, found] = review_move(coach, board, rule_sets[rules], played, at_length);
  return answer_with(json::object({{"played", json::of(played)},
                                   {"best", json::of(found.best)},
                                   {"loss", json::of(found.loss)},
                                   {"values", values_of(judgement)},
                                   {"grade", json::of(found.grade())},
                                   {"worstLoss", json::of(found.worst_loss)},
                                   {"cost", json::of(found.cost)},
                                   {"learnt", json::of(found.is_learnt)},
                                   {"cornered", json::of(found.is_cornered)},
                                   {"find", json::of(found.is_find)},
                                   {"flaw", json_of(found.flaw)},
                                   {"reasons", json::list(found.reasons, as_json)}}));
}

const char* totals(int rules, bool was_helped) {
  Reader reader;
  Reviewer reviewer(coach, rule_sets[rules]);
  const Board last_board = reader.board();
  while (!reader.is_done()) {
    Verdict found{.played = reader.direction(),
                  .best = reader.direction(),
                  .loss = reader.number(),
                  .worst_loss = reader.number(),
                  .cost = reader.number(),
                  .is_learnt = reader.number() != 0,
                  .is_cornered = reader.number() != 0,
                  .is_find = reader.number() != 0};
    const Board board = reader.board();
    if (board.size > 0)
      found.flaw = reason_against(board, rule_sets[rules], found.played, found.best);
    reviewer.add(found, board);
  }
  const auto [accuracy, course, moments, habits, slips, end, praise] =
      reviewer.report(last_board, was_helped);
  return answer_with(json::object({{"accuracy", json::of(accuracy)},
                                   {"course", json::of(course)},
                                   {"moments", json::of(moments)},
                                   {"habits", json::list(habits, as_json)},
                                   {"slips", json::of(slips)},
                                   {"end", json::object({{"ending", json::of(end.ending)},
                                                         {"cells", json_of(end.cells)},
                                                         {"tile", face_of(end.tile)},
                                                         {"otherTile", face_of(end.other_tile)},
                                                         {"move", json::of(end.move)}})},
                                   {"strength", json::of(praise.strength)},
                                   {"strengthFigure", json::of(praise.figure)}}));
}

}  // namespace game
