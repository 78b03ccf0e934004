#include "coach/review.hpp"

#include <cassert>

namespace game {
namespace {

constexpr float least_notable_loss = 0.001F;
constexpr std::size_t most_listed = 5;

}  // namespace

Verdict verdict_on(Direction played, const Judgement& judgement) {
  Verdict verdict{.played = played, .best = played};
  const auto shares = judgement.shares();
  assert(shares[static_cast<int>(played)]);
  for (const Direction way : directions) {
    const float loss = 1 - shares[static_cast<int>(way)].value_or(1);
    verdict.worst_loss = std::max(verdict.worst_loss, loss);
    if (way == played) verdict.loss = loss;
  }
  if (verdict.loss > 0) verdict.best = judgement.best().value_or(played);
  return verdict;
}

Report report_on(std::span<const Verdict> verdicts) {
  Report report;
  double places = 0;
  int choices = 0;
  for (int index = 0; index < std::ssize(verdicts); ++index) {
    const Verdict& verdict = verdicts[index];
    report.course.push_back(report.course.back() + verdict.loss);
    if (verdict.loss == 0) ++report.best_moves;
    if (verdict.worst_loss > 0) {
      places += 1 - verdict.loss / verdict.worst_loss;
      ++choices;
    }
    if (verdict.loss < least_notable_loss) continue;
    const auto is_milder = [&](int other) { return verdicts[other].loss < verdict.loss; };
    report.costliest.insert(std::ranges::find_if(report.costliest, is_milder), index);
    if (report.costliest.size() > most_listed) report.costliest.pop_back();
  }
  if (choices > 0) report.accuracy = static_cast<float>(places / choices);
  return report;
}

}  // namespace game
