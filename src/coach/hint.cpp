#include "coach/hint.hpp"

namespace game {

Hint Hinter::hint(const HintRequest& question, bool is_offline) {
  const auto& [board, rules, task, time_ms, home] = question;
  const auto waited = std::exchange(waiting_, std::nullopt);
  Hint found;
  if (task && task->moves == 0) return found;
  if (waited && waited->first == question) {
    found.prospect = waited->second;
  } else if (task) {
    found = for_goal(question, *task);
    if (found.prospect && found.prospect->chance > 0) return found;
    if (found.prospect && task->ends_at_goal) {
      found.advice.outlook = Outlook::lost;
      return found;
    }
  }

  // The hint is for points: there is no goal, or it is too far to see, or it is out of reach and
  // the game goes on without it.
  const Networks lacking = coach_.lacking(board);
  if (lacking.any() && !is_offline) {
    waiting_ = {question, found.prospect};
    return {.lacking = lacking};
  }
  found.is_makeshift = lacking.any();
  const int effort = time_ms == 0 ? playing_effort : hint_effort;
  found.judgement = coach_.judge(board, rules, limits_for(question, effort), home);
  found.advice = advice_on(board, rules, found.judgement, home);
  return found;
}

// A puzzle may need a search for its goal and then one for points, and each may run a little over
// its time. So each gets less than half.
Limits Hinter::limits_for(const HintRequest& question, int effort) const {
  constexpr double share_in_puzzle = 0.4;
  const double time_ms = question.time_ms.value_or(0) * (question.task ? share_in_puzzle : 1);
  if (time_ms == 0) return {effort};
  return {endless_effort, [now = now_, end = now_() + time_ms] { return now() > end; }};
}

Hint Hinter::for_goal(const HintRequest& question, const Task& task) const {
  const std::optional<Judgement> chances =
      chances_of(task, question.board, question.rules, limits_for(question, puzzle_effort));
  if (!chances) return {};
  // The method is for points, so it has no say in the way to a goal.
  Advice advice;
  if (const std::optional<Direction> best = chances->best()) {
    const Board& board = question.board;
    advice = {Outlook::open, Explainer(board, question.rules, home_of(board)).gain_of(*best)};
  }
  return {*chances, advice, Prospect{task.goal, chances->best_value(), chances->depth}};
}

}  // namespace game
