// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include "coach/both_ways.hpp"
#include "coach/game_review.hpp"
#include "coach/hint.hpp"
#include "coach/lookout.hpp"
#include "coach/question.hpp"
#include "coach/wrong_move.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

extern "C" double now_ms();  // wasm.ts supplies this.

namespace game {
namespace {

std::vector<std::uint8_t> question;
std::string answer;
Coach coach;
Hinter hinter(coach, now_ms);

const char* answer_with(std::string text) { return (answer = std::move(text)).c_str(); }

PlayedGame game_in_question() {
  auto next = question.begin();
  PlayedGame game{rule_sets[*next++], {.size = *next++}};
  if (const int corner = *next++; corner > 0) game.corner = corner - 1;
  for (const int shift : {0, 8, 16}) game.corner_from |= *next++ << shift;
  for (int cell = 0; cell < game.start.cell_count(); ++cell) game.start[cell] = *next++;
  game.moves.resize((question.end() - next) / 3);
  for (PlayedGame::Move& move : game.moves) move = {directions[*next++], *next++, *next++};
  return game;
}

// The last position of the game in the question.
Watch position_in_question() {
  const PlayedGame game = game_in_question();
  const Walk walk = Walk::to_end_of(game);
  return {walk.board(), game.rules, walk.keeper()};
}

const char* ask_for(Networks lacking) {
  std::vector<int> list;
  for (int network = 0; network < std::ssize(network_files); ++network) {
    if (lacking[network]) list.push_back(network);
  }
  return answer_with(json::object({{"lacking", json::of(list)}}));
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

std::string json_of(const std::optional<Prospect>& prospect) {
  if (!prospect) return "null";
  return json::object({{"goal", face_of(prospect->goal)},
                       {"chance", json::of(prospect->chance)},
                       {"moves", json::of(prospect->moves)}});
}

std::string json_of(const Step& step) {
  return json::object(
      {{"direction", json::of(step.way)}, {"cells", json::list(step.board.cells(), face_of)}});
}

const auto as_json = [](const auto& value) { return json_of(value); };

std::string json_of(const Hint& found) {
  const auto& [judgement, advice, prospect, is_makeshift, lacking] = found;
  const std::vector<Direction> ranking = judgement.ranking();
  return json::object({{"direction", ranking.empty() ? "null" : json::of(ranking[0])},
                       {"values", values_of(judgement)},
                       {"ranking", json::of(ranking)},
                       {"learnt", json::of(judgement.is_learnt)},
                       {"outlook", json::of(advice.outlook)},
                       {"reasons", json::list(advice.reasons, as_json)},
                       {"warning", json_of(advice.warning)},
                       {"prospect", json_of(prospect)},
                       {"isMakeshift", json::of(is_makeshift)}});
}

std::string verdict_json(const std::pair<Judgement, Verdict>& judged) {
  const auto& [judgement, found] = judged;
  return json::object({{"played", json::of(found.played)},
                       {"best", json::of(found.best)},
                       {"loss", json::of(found.loss)},
                       {"values", values_of(judgement)},
                       {"grade", json::of(found.grade())},
                       {"isBelowGood", json::of(found.is_below_good())},
                       {"learnt", json::of(found.is_learnt)},
                       {"flaw", json_of(found.flaw)},
                       {"reasons", json::list(found.reasons, as_json)}});
}

std::string tally_json(const Tally& tally) {
  const auto count = [&](Grade grade) { return json::of(tally[static_cast<int>(grade)]); };
  return json::object({{"best", count(Grade::best)},
                       {"good", count(Grade::good)},
                       {"inaccuracy", count(Grade::inaccuracy)},
                       {"mistake", count(Grade::mistake)},
                       {"blunder", count(Grade::blunder)}});
}

std::string json_of(const Report& report) {
  const auto& [accuracy, tally, below_good, course, turning_point, stretch_start, stretch, moments,
               habits, slips, end, praise] = report;
  return json::object({{"accuracy", json::of(accuracy)},
                       {"tally", tally_json(tally)},
                       {"belowGood", json::of(below_good)},
                       {"course", json::of(course)},
                       {"turningPoint", json::of(turning_point)},
                       {"stretchStart", json::of(stretch_start)},
                       {"stretch", json::of(stretch)},
                       {"moments", json::of(moments)},
                       {"habits", json::list(habits, as_json)},
                       {"slips", json::of(slips)},
                       {"end", json::object({{"ending", json::of(end.ending)},
                                             {"cells", json_of(end.cells)},
                                             {"tile", face_of(end.tile)},
                                             {"otherTile", face_of(end.other_tile)},
                                             {"move", json::of(end.move)},
                                             {"isExpert", json::of(end.is_expert)}})},
                       {"strength", json::of(praise.strength)},
                       {"strengthFigure", json::of(praise.figure)}});
}

}  // namespace

std::uint8_t* resize_question(int size) {
  question.resize(size);
  return question.data();
}

bool learn(int network) {
  if (!question.empty()) return coach.learn(network, std::exchange(question, {}));
  coach.do_without(network);
  return true;
}

const char* best_move(bool is_offline) {
  const Watch now = position_in_question();
  const Networks lacking = coach.lacking_for_itself(now.board);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  // The network for hints is far better than none.
  const Judgement judgement = lacking.any()
                                  ? coach.judge(now.board, now.rules, {playing_effort})
                                  : coach.judge_for_itself(now.board, now.rules, {playing_effort});
  return answer_with(json::object({{"direction", json::of(judgement.best())},
                                   {"nodes", json::of(judgement.nodes)},
                                   {"isMakeshift", json::of(lacking.any())}}));
}

const char* hint(std::uint32_t goal, int moves, bool ends_at_goal, double time_ms,
                 bool is_offline) {
  const Watch now = position_in_question();
  HintQuestion asked{.board = now.board, .rules = now.rules, .home = now.keeper.home()};
  if (goal != 0) asked.task = {rank_of(goal), moves, ends_at_goal};
  if (time_ms >= 0) asked.time_ms = time_ms;
  const Hint found = hinter.hint(asked, is_offline);
  return found.lacking.any() ? ask_for(found.lacking) : answer_with(json_of(found));
}

const char* wrong_move(std::uint32_t goal, int moves) {
  const std::optional<WrongMove> found = wrong_move_in(game_in_question(), {rank_of(goal), moves});
  if (!found) return "null";
  return answer_with(json::object({{"index", json::of(found->index)},
                                   {"played", json::of(found->played)},
                                   {"movesNeeded", json::of(found->moves_needed)},
                                   {"better", json::of(found->better)},
                                   {"reasons", json::list(found->reasons, as_json)}}));
}

const char* verdict(Direction played, bool is_offline) {
  const Watch now = position_in_question();
  const Networks lacking = coach.lacking(now.board);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  return answer_with(
      verdict_json(review_move(coach, now.board, now.rules, played, now.keeper.home())));
}

const char* watch(std::uint32_t goal, bool is_puzzle, int moves_since_warning, bool is_offline) {
  Watch now = position_in_question();
  now.goal = rank_of(goal);
  now.is_puzzle = is_puzzle;
  if (moves_since_warning >= 0) now.moves_since_warning = moves_since_warning;
  const Networks lacking = Lookout::lacking(coach, now);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  Lookout lookout(coach, now);
  const auto warning_json = [&](Direction way) -> std::string {
    const std::optional<Reason> flaw = lookout.warning_for(way);
    if (!flaw) return "null";
    return json::object({{"flaw", json_of(*flaw)}, {"better", json::of(lookout.better_move())}});
  };
  return answer_with(json::object({{"warnings", json::list(directions, warning_json)},
                                   {"hardMove", json::of(lookout.hard_move())},
                                   {"wantsCorner", json::of(lookout.wants_corner())},
                                   {"isMakeshift", json::of(lacking.any())}}));
}

const char* play_both(Direction worse, Direction better, bool is_offline) {
  const Watch now = position_in_question();
  const Networks lacking = coach.lacking(now.board);
  if (lacking.any() && !is_offline) return ask_for(lacking);
  const BothWays ways = both_ways(coach, now.board, now.rules, now.keeper.home(), worse, better);
  return answer_with(json::object(
      {{"worse", json::list(ways.worse, as_json)}, {"better", json::list(ways.better, as_json)}}));
}

const char* question_for(Direction played) {
  const Watch now = position_in_question();
  const Networks lacking = coach.lacking(now.board);
  if (lacking.any()) return ask_for(lacking);
  const Home home = now.keeper.home();
  const std::optional<Question> found = question_on(coach, now.board, now.rules, played, home);
  if (!found) return "null";
  return answer_with(json::object({{"best", json::of(found->best)},
                                   {"ways", json::of(found->ways)},
                                   {"weight", json::of(found->weight)},
                                   {"habit", json::of(found->habit)},
                                   {"home", json::of(home.index())}}));
}

const char* compare(Direction worse, Direction better, int home) {
  const Watch now = position_in_question();
  const Reason flaw = reason_against(now.board, now.rules, worse, better, Home::number(home));
  const std::vector<Reason> reasons = reasons_for(now.board, now.rules, better, Home::number(home));
  return answer_with(
      json::object({{"flaw", json_of(flaw)}, {"reasons", json::list(reasons, as_json)}}));
}

GameReview* begin_review(int assists) {
  return new GameReview(coach, game_in_question(), coach_helped(assists));
}

const char* advance_review(GameReview* review, bool is_offline) {
  if (review->is_done()) return answer_with(json::object({{"totals", json_of(review->report())}}));
  const Networks lacking = review->lacking();
  if (lacking.any() && !is_offline) return ask_for(lacking);
  return answer_with(json::object({{"verdicts", json::list(review->judge_next(), verdict_json)},
                                   {"isMakeshift", json::of(lacking.any())}}));
}

void end_review(GameReview* review) { delete review; }

}  // namespace game
