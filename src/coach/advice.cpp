#include "coach/advice.hpp"

#include <span>

#include "coach/risk.hpp"
#include "coach/verdict.hpp"

namespace game {
namespace {

constexpr float least_telling_loss = 0.001F;

}  // namespace

Advice advice_on(const Board& board, const Rules& rules, const Judgement& judgement) {
  const std::vector<Direction> ranking = judgement.ranking();
  const auto loses = [&](Direction way) { return chance_of_losing(board, way, rules) == 1; };
  if (std::ranges::all_of(ranking, loses)) return {Outlook::lost};
  Advice advice{Outlook::forced, reasons_for(board, rules, ranking.front())};
  if (ranking.size() == 1) return advice;

  // Rules of thumb cannot say how much better a move is, so only a tie is close.
  const auto is_close = [&](Direction way) {
    return judgement.loss_of(way) < (judgement.is_learnt ? least_telling_loss : 1e-6F);
  };
  advice.outlook = is_close(ranking[1]) ? Outlook::close : Outlook::clear;
  for (const Direction way : std::span(ranking).subspan(1)) {
    const Reason reason = reason_against(board, rules, way, ranking.front());
    // A flaw of form is worth a word only where a network finds that it matters.
    const bool costs = judgement.is_learnt && judgement.loss_of(way) >= least_slip;
    const bool matters = reason.fact == Fact::risk || (reason && costs && advice.reasons.empty());
    if (is_close(way) || !matters) continue;
    advice.warning = reason;
    break;
  }
  return advice;
}

}  // namespace game
