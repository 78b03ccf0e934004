#include "coach/coach.hpp"

#include "coach/learnt_model.hpp"
#include "coach/plain_model.hpp"

namespace game {

bool Coach::learn(int network, std::span<const std::uint8_t> file) {
  std::optional<Network>& learnt = networks_[network];
  if (!learnt.emplace(file).is_whole()) learnt.reset();
  return learnt.has_value();
}

template <typename Subject>
std::optional<Judgement> Coach::ask(int network, const Board& board, const Rules& rules,
                                    const Limits& limits) {
  const std::optional<Network>& learnt = networks_[network];
  const std::optional<Packed> packed = Subject::packed(board);
  if (!learnt || !packed) return std::nullopt;
  const std::pair kind(rules, board.size);
  if (std::exchange(rows_are_for_, kind) != kind || !rows_) rows_.emplace(rules, board.size);
  const LearntModel<Subject> model{*rows_, *learnt, Subject::node_cost(board)};
  Judgement judgement = Search(model, rules, limits).run(*packed);
  judgement.is_learnt = true;
  return judgement;
}

Judgement Coach::judge(const Board& board, const Rules& rules, const Limits& limits) {
  if (const auto judgement = ask<Endgame>(0, board, rules, limits)) return *judgement;
  if (const auto judgement = ask<Usual>(1, board, rules, limits)) return *judgement;
  if (const auto judgement = ask<Small>(2, board, rules, limits)) return *judgement;
  const PlainModel model{rules};
  return Search(model, rules, limits).run(board);
}

}  // namespace game
