#include "coach/review.hpp"

#include "support.hpp"

namespace game {
namespace {

using enum Direction;

TEST_CASE("a move's loss is what it gives up of the best one's worth") {
  const Verdict verdict = verdict_on(down, {{{std::nullopt, 200, 150, 100}}});
  CHECK(verdict.best == right);
  CHECK(verdict.loss == 0.25F);
  CHECK(verdict.worst_loss == 0.5F);
}

TEST_CASE("of moves that are worth the same, or that all lose, the played one is best") {
  CHECK(verdict_on(left, {{{9, 1, 1, 9}}}).best == left);
  CHECK(verdict_on(left, {{{0, 0, 0, 0}}}).best == left);
}

TEST_CASE("accuracy is the mean place between worst and best, where there was a choice") {
  const std::vector<Verdict> verdicts{{.loss = 0, .worst_loss = 0},
                                      {.loss = 0, .worst_loss = 0.5F},
                                      {.loss = 0.25F, .worst_loss = 0.5F}};
  const Report report = report_on(verdicts);
  CHECK(report.accuracy == 0.75F);
  CHECK(report.best_moves == 2);
  CHECK(report.course == std::vector<float>{0, 0, 0, 0.25F});
  CHECK(report_on({}).accuracy == 1);
}

TEST_CASE("a report lists the five costliest moves, and no trifles") {
  std::vector<Verdict> verdicts;
  for (const float loss : {0.0009F, 0.2F, 0.5F, 0.2F, 0.1F, 0.9F, 0.3F}) {
    verdicts.push_back({.loss = loss, .worst_loss = 1});
  }
  CHECK(report_on(verdicts).costliest == std::vector{5, 2, 6, 1, 3});
  CHECK(report_on(std::span(verdicts).first(1)).costliest.empty());
}

}  // namespace
}  // namespace game
