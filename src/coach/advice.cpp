#include "coach/advice.hpp"

#include <span>

#include "coach/risk.hpp"
#include "coach/verdict.hpp"

namespace game {
namespace {

constexpr float least_telling_loss = 0.001F;

}  // namespace

Advice advice_on(const Board& board, const Rules& rules, const Judgement& judgement,
                 KeptHome kept) {
  const std::vector<Direction> ranking = judgement.ranking();
  const auto loses = [&](Direction way) { return chance_of_losing(board, way, rules) == 1; };
  if (std::ranges::all_of(ranking, loses)) return {Outlook::lost};
  Advice advice{Outlook::forced, reasons_for(board, rules, ranking.front(), kept)};
  if (ranking.size() == 1) return advice;

  // Rules of thumb cannot say how much better a move is, so only a tie is close. A network's move
  // that nothing sets apart is no better than one that would not be blamed.
  const float least_loss = advice.reasons.empty() ? least_slip : least_telling_loss;
  const auto is_close = [&](Direction way) {
    return judgement.loss_of(way) < (judgement.is_learnt ? least_loss : 1e-6F);
  };
  advice.outlook = is_close(ranking[1]) ? Outlook::close : Outlook::clear;
  for (const Direction way : std::span(ranking).subspan(1)) {
    const Reason reason = reason_against(board, rules, way, ranking.front(), kept);
    // For want of a reason, what is wrong with the runner-up sets the move apart.
    const bool sets_apart = reason && way == ranking[1] && advice.reasons.empty();
    if (is_close(way) || (reason.fact != Fact::risk && !sets_apart)) continue;
    advice.warning = reason;
    break;
  }
  return advice;
}

}  // namespace game
