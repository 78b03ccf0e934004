#include "coach/coach.hpp"

#include "coach/learnt_model.hpp"
#include "coach/plain_model.hpp"

namespace game {
namespace {

constexpr std::size_t table_size = 1 << 16;  // small enough to stay in the processor's cache

}  // namespace

Coach::Coach(std::span<const std::uint8_t> network_file) {
  if (!network_.emplace(network_file).is_whole()) network_.reset();
}

Judgement Coach::judge(const Board& board, const Rules& rules, const Limits& limits) {
  if (rules != rules_) {
    rules_ = rules;
    rows_.reset();
    memory_.assign(table_size, {});
  }
  if (const auto packed = network_ ? familiar_form(board) : std::nullopt) {
    if (!rows_) rows_.emplace(rules);
    const LearntModel model{*rows_, *network_};
    return Search(model, rules, memory_, limits).run(*packed);
  }
  const PlainModel model{rules};
  return Search(model, rules, memory_, limits).run(board);
}

}  // namespace game
