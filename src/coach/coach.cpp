#include "coach/coach.hpp"

#include "coach/home.hpp"
#include "coach/learnt_model.hpp"
#include "coach/plain_model.hpp"
#include "coach/playout.hpp"

namespace game {
namespace {

// The search counts on finding the way back to the corner, and a person often does not. So a move
// that unsettles the big tiles must be better by a margin. The board is a seen one.
void respect_home(Judgement& judgement, const Board& board, const Rules& rules) {
  constexpr float for_leaving_corner = 0.96F;
  constexpr float for_leaving_edge = 0.985F;
  if (board.top_rank() < lowest_big_rank) return;
  for (const Direction way : directions) {
    std::optional<float>& value = judgement.values[static_cast<int>(way)];
    if (!value) continue;
    if (board[0] == board.top_rank() && slide(board, way, rules).destination[0] != 0)
      *value *= for_leaving_corner;
    else if (way == Direction::down)
      *value *= for_leaving_edge;
  }
}

}  // namespace

bool Coach::learn(int network, std::span<const std::uint8_t> file) {
  std::optional<Network>& learnt = networks_[network];
  if (!learnt.emplace(file).is_whole()) learnt.reset();
  return learnt.has_value();
}

template <typename Result>
std::optional<Result> Coach::with_model(int first_network, const Board& board, const Rules& rules,
                                        const auto& work) {
  std::optional<Result> result;
  int network = 0;
  const auto offer_to = [&]<typename Subject>(Subject /*subject*/) {
    const std::optional<Network>& learnt = networks_[network];
    const std::optional<Packed> packed = Subject::packed(board);
    if (network++ < first_network || result || !learnt || !packed) return;
    const std::pair kind(rules, board.size);
    if (std::exchange(rows_are_for_, kind) != kind || !rows_) rows_.emplace(rules, board.size);
    result = work(LearntModel<Subject>{*rows_, *learnt, Subject::node_cost(board)}, *packed);
  };
  offer_to(Corner());
  offer_to(Endgame());
  offer_to(Usual());
  offer_to(Small());
  return result;
}

Judgement Coach::search(int first_network, const Board& board, const Rules& rules,
                        const Limits& limits) {
  const auto run = [&](const auto& model, const auto& start) {
    return Search(model, rules, limits).run(start);
  };
  std::optional<Judgement> judgement = with_model<Judgement>(first_network, board, rules, run);
  if (!judgement) return run(PlainModel{rules}, board);
  judgement->is_learnt = true;
  return *judgement;
}

Judgement Coach::judge(const Board& board, const Rules& rules, const Limits& limits) {
  const Home home = home_of(board);
  Judgement seen = search(0, home.seen(board), rules, limits);
  if (Corner::packed(board)) respect_home(seen, home.seen(board), rules);
  Judgement judgement = seen;
  for (const Direction way : directions) {
    judgement.values[static_cast<int>(home.real(way))] = seen.values[static_cast<int>(way)];
  }
  return judgement;
}

Judgement Coach::judge_for_itself(const Board& board, const Rules& rules, const Limits& limits) {
  return search(1, board, rules, limits);
}

// Rules of thumb blame a move only for a risk that is proved by playing every line on.
bool Coach::confirms(const Board& board, const Rules& rules, Direction better, Direction worse) {
  const Home home = home_of(board);
  const auto compare = [&]<typename Subject>(const LearntModel<Subject>& model, Packed start) {
    const Playground ground{.tables = model.tables,
                            .rules = rules,
                            .size = Subject::size,
                            .is_ordinary = std::is_same_v<Subject, Corner>,
                            .reward = Subject::reward,
                            .is_done = Subject::is_done,
                            .evaluate = [&](Packed slid) { return model.evaluate(slid); }};
    return does_better(ground, start, home.seen(better), home.seen(worse));
  };
  return with_model<bool>(0, home.seen(board), rules, compare).value_or(true);
}

}  // namespace game
