// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include "coach/game_review.hpp"
#include "coach/lookout.hpp"
#include "wasm/answers.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

extern "C" double now_ms();  // wasm.ts supplies this.

namespace game {
namespace {

std::vector<std::uint8_t> request;
std::string answer;
Coach coach = Coach::untrained();
Hinter hinter(coach, now_ms);

const char* answer_with(const auto& found) { return (answer = json::of(found)).c_str(); }

PlayedGame game_in_request() {
  auto next = request.begin();
  PlayedGame game{rule_sets[*next++], {.size = *next++}};
  if (const int home = *next++; home > 0) game.home = Home::number(home - 1);
  for (const int shift : {0, 8, 16}) game.home_from |= *next++ << shift;
  for (int cell = 0; cell < game.start.cell_count(); ++cell) game.start[cell] = *next++;
  game.moves.resize((request.end() - next) / 3);
  for (PlayedGame::Move& move : game.moves) move = {directions[*next++], *next++, *next++};
  return game;
}

// The last position of the game in the request.
Watch position_in_request() {
  const PlayedGame game = game_in_request();
  const Walk walk = Walk::to_end_of(game);
  return {walk.board(), game.rules, walk.keeper().home()};
}

const char* ask_for(Networks lacking) { return answer_with(Lack{lacking}); }

}  // namespace

std::uint8_t* resize_request(int size) {
  request.resize(size);
  return request.data();
}

bool learn(int network) {
  if (!request.empty()) return coach.learn(network, std::exchange(request, {}));
  coach.do_without(network);
  return true;
}

const char* best_move(bool is_offline) {
  const Watch now = position_in_request();
  const Networks lacking = coach.lacking_for_itself(now.board);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  // The network for hints is far better than none.
  const Judgement judgement = lacking.any()
                                  ? coach.judge(now.board, now.rules, {playing_effort})
                                  : coach.judge_for_itself(now.board, now.rules, {playing_effort});
  return answer_with(BestMove{judgement, lacking.any()});
}

const char* hint(std::uint32_t goal, int moves, bool ends_at_goal, double time_ms,
                 bool is_offline) {
  const Watch now = position_in_request();
  HintRequest asked{.board = now.board, .rules = now.rules, .home = now.home};
  if (goal != 0) asked.task = {rank_of(goal), moves, ends_at_goal};
  if (time_ms >= 0) asked.time_ms = time_ms;
  const Hint found = hinter.hint(asked, is_offline);
  return found.lacking.any() ? ask_for(found.lacking) : answer_with(found);
}

const char* wrong_move(std::uint32_t goal, int moves) {
  return answer_with(wrong_move_in(game_in_request(), {rank_of(goal), moves}));
}

const char* verdict(Direction played, bool is_offline) {
  const Watch now = position_in_request();
  const Networks lacking = coach.lacking(now.board);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  return answer_with(review_move(coach, now.board, now.rules, played, now.home));
}

const char* watch(bool is_puzzle, int moves_since_warning, bool is_offline) {
  Watch now = position_in_request();
  now.is_puzzle = is_puzzle;
  if (moves_since_warning >= 0) now.moves_since_warning = moves_since_warning;
  const Networks lacking = Lookout::lacking(coach, now);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  Lookout lookout(coach, now);
  std::vector<std::optional<Comparison>> warnings(directions.size());
  for (const Direction way : directions) warnings[static_cast<int>(way)] = lookout.warning_for(way);
  return answer_with(Warnings{std::move(warnings), lookout.examples(), now.home,
                              chain_on(now.board, now.home), is_opening(now.board), lacking.any()});
}

const char* question_for(Direction played) {
  const Watch now = position_in_request();
  const Networks lacking = coach.lacking(now.board);
  if (lacking.any()) return ask_for(lacking);
  return answer_with(question_on(coach, now.board, now.rules, played, now.home));
}

const char* compare(Direction worse, Direction better) {
  const Watch now = position_in_request();
  const Comparison comparison = Explainer(now.board, now.rules, now.home).compare(worse, better);
  return answer_with(Demonstration{comparison,
                                   both_ways(now.board, now.rules, now.home, comparison),
                                   chain_on(now.board, now.home)});
}

GameReview* begin_review() { return new GameReview(coach, game_in_request()); }

const char* advance_review(GameReview* review, bool wants_questions, bool is_offline) {
  if (!review->is_done()) {
    const Networks lacking = review->lacking();
    if (lacking.any() && !is_offline) return ask_for(lacking);
    return answer_with(ReviewStep{review->judge_next(), lacking.any()});
  }
  if (!wants_questions) return answer_with(ReviewStep{.totals = review->report()});
  const std::vector<Question>* questions = review->choose_questions();
  if (questions == nullptr) return answer_with(ReviewStep{});
  return answer_with(ReviewStep{.totals = review->report(), .questions = *questions});
}

void end_review(GameReview* review) { delete review; }

}  // namespace game
