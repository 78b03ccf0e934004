#include "coach/review.hpp"

#include <cassert>

namespace game {
namespace {

constexpr int glancing_effort = 300;
constexpr float least_fault = 0.015F;
constexpr std::size_t most_faults = 5;
constexpr std::size_t most_finds = 2;

Grade grade_of(float cost) {
  if (cost >= 0.09F) return Grade::blunder;
  if (cost >= 0.04F) return Grade::mistake;
  return cost >= least_fault ? Grade::inaccuracy : Grade::good;
}

// The indices with the highest weights above 0, and of equal ones the first.
std::vector<int> heaviest(std::span<const Verdict> verdicts, std::size_t count,
                          const auto& weight_of) {
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(verdicts); ++index) {
    const float weight = weight_of(verdicts[index]);
    if (weight == 0) continue;
    const auto is_lighter = [&](int other) { return weight_of(verdicts[other]) < weight; };
    indices.insert(std::ranges::find_if(indices, is_lighter), index);
    if (indices.size() > count) indices.pop_back();
  }
  return indices;
}

}  // namespace

Verdict verdict_on(const Board& board, const Rules& rules, Direction played,
                   const Judgement& judgement) {
  assert(judgement.values[static_cast<int>(played)]);
  const std::vector<Direction> ranking = judgement.ranking();
  Verdict verdict{.played = played,
                  .best = judgement.loss_of(played) > 0 ? ranking.front() : played,
                  .loss = judgement.loss_of(played),
                  .worst_loss = judgement.loss_of(ranking.back()),
                  .is_learnt = judgement.is_learnt};
  if (verdict.loss > 0) {
    const Reason reason = reason_against(board, rules, played, verdict.best);
    verdict.cost = judgement.is_learnt ? verdict.loss : reason.added_chance;
    verdict.grade = grade_of(verdict.cost);
    if (verdict.grade > Grade::good) verdict.reason = reason;
  } else if (judgement.is_learnt && ranking.size() > 1 &&
             grade_of(judgement.loss_of(ranking[1])) == Grade::blunder) {
    verdict.merit = judgement.loss_of(ranking[1]);
    verdict.reason = reason_against(board, rules, ranking[1], played);
  }
  return verdict;
}

std::pair<Judgement, Verdict> review_move(Coach& coach, const Board& board, const Rules& rules,
                                          Direction played) {
  const auto judged_with = [&](int effort) {
    const Judgement judgement = coach.judge(board, rules, {effort});
    return std::pair(judgement, verdict_on(board, rules, played, judgement));
  };
  const auto glance = judged_with(glancing_effort);
  const bool is_notable = glance.second.grade > Grade::good || glance.second.merit > 0;
  return is_notable ? judged_with(hint_effort) : glance;
}

Report report_on(std::span<const Verdict> verdicts) {
  Report report;
  double places = 0;
  int choices = 0;
  for (const Verdict& verdict : verdicts) {
    report.course.push_back(report.course.back() + verdict.cost);
    if (!verdict.is_learnt || verdict.worst_loss == 0) continue;
    places += 1 - verdict.loss / std::max(verdict.worst_loss, least_fault);
    ++choices;
  }
  if (choices > 0) report.accuracy = static_cast<float>(places / choices);

  report.moments = heaviest(verdicts, most_faults, [](const Verdict& verdict) {
    return verdict.grade > Grade::good ? verdict.cost : 0;
  });
  for (const int find : heaviest(verdicts, most_finds, std::mem_fn(&Verdict::merit))) {
    report.moments.push_back(find);
  }
  std::ranges::sort(report.moments);
  return report;
}

}  // namespace game
