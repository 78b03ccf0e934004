// What the best move does.
#include "coach/outcome.hpp"
#include "coach/risk.hpp"

namespace game {
namespace {

using Others = std::span<const Outcome>;

float risk_of(const Outcome& outcome) {
  return chance_of_losing(outcome.before, outcome.way, outcome.rules);
}

// Two tiles that the move puts side by side, and that were not so before.
Neighbours newly_joined(const Outcome& best, int step, Rank lowest) {
  return highest_neighbours(best.after(), step, [&](Neighbours it) {
    const Cells origins = best.origins({it.first, it.second});
    const auto is_same = [&](Neighbours old) { return origins[old.first] && origins[old.second]; };
    return it.rank >= lowest &&
           (origins.count() > 2 || highest_neighbours(best.before, step, is_same).rank == 0);
  });
}

Reason gain(const Outcome& best, Others others) {
  const Rank made = highest_merge(best.slid);
  const auto is_big = [](Neighbours it) { return it.rank >= lowest_big_rank; };
  const Neighbours ready = highest_neighbours(best.before, 0, is_big);
  if (ready.rank >= made && ready.rank == highest_neighbours(best.after(), 0, is_big).rank &&
      ready.rank != 0)
    return {Fact::keeps_pair, Cells().set(ready.first).set(ready.second), ready.rank};
  const Neighbours pair = newly_joined(best, 0, 2);
  const Neighbours link = newly_joined(best, 1, 4);
  if (pair.rank >= std::max<int>(made, link.rank - 1) && pair.rank != 0)
    return {Fact::lines_up, best.origins({pair.first, pair.second}), pair.rank};
  if (link.rank > made) {
    return {Fact::joins_chain, best.origins({link.first, link.second}), link.rank,
            best.after()[link.second]};
  }
  if (made >= 3) return {Fact::merges, best.merging(made), static_cast<Rank>(made - 1)};
  const auto is_fuller = [&](const Outcome& other) {
    return other.after().empty_count() < best.after().empty_count();
  };
  return std::ranges::any_of(others, is_fuller) ? Reason{Fact::makes_room, best.merging(0)}
                                                : Reason{};
}

Reason upkeep(const Outcome& best, Others others) {
  const auto moves_top = [](const Outcome& outcome) { return outcome.slid.destination[0] != 0; };
  if (!best.is_cornered()) {
    const bool could_stay = best.before[0] >= std::max(best.before.top_rank(), lowest_big_rank) &&
                            !std::ranges::all_of(others, moves_top);
    return could_stay && moves_top(best) ? Reason{Fact::gives_up_corner, 1} : Reason{};
  }
  const Cells row((1U << best.before.size) - 1);
  if (best.before[0] < best.before.top_rank())
    return {Fact::regains_corner, best.origins({0}), best.after()[0]};
  const bool is_full = has_full_row(best.after());
  if (is_full && !has_full_row(best.before)) return {Fact::fills_row, row};
  if (std::ranges::any_of(others, moves_top)) return {Fact::keeps_corner, 1, best.before[0]};
  const auto opens = [](const Outcome& other) { return !has_full_row(other.after()); };
  return is_full && std::ranges::any_of(others, opens) ? Reason{Fact::keeps_row, row} : Reason{};
}

// Whether another move does as much as the reason says of the best one.
bool does_too(const Outcome& other, const Reason& reason, const Outcome& best) {
  const auto is_as_high = [&](Neighbours it) { return it.rank == reason.tile; };
  switch (reason.fact) {
    case Fact::keeps_pair:
    case Fact::lines_up: return highest_neighbours(other.after(), 0, is_as_high).rank != 0;
    case Fact::joins_chain: return is_linked(other.after(), reason.tile);
    case Fact::merges: return highest_merge(other.slid) > reason.tile;
    case Fact::makes_room: return other.after().empty_count() >= best.after().empty_count();
    case Fact::regains_corner:
    case Fact::keeps_corner: return other.is_cornered();
    case Fact::fills_row:
    case Fact::keeps_row: return has_full_row(other.after());
    default: return false;
  }
}

}  // namespace

std::vector<Reason> reasons_for(const Board& board, const Rules& rules, Direction best,
                                KeptHome kept) {
  const Home home = kept.value_or(home_of(board));
  const Outcome chosen(board, rules, home, best);
  std::vector<Outcome> others;
  for (const Direction way : directions) {
    const Outcome other(board, rules, home, way);
    if (way != best && other.slid.moved) others.push_back(other);
  }

  const float risk = risk_of(chosen);
  if (risk >= grave_risk) return {chosen.real({.fact = Fact::desperate, .chance = risk})};
  if (others.empty()) return {};
  std::vector<Reason> reasons;
  const Reason gained = gain(chosen, others);
  const Reason kept_up = upkeep(chosen, others);
  const auto sets_apart = [&](const Reason& one, const Reason& another) {
    return one && another && std::ranges::none_of(others, [&](const Outcome& other) {
             return does_too(other, one, chosen) && does_too(other, another, chosen);
           });
  };
  // The opposite swipe makes the same merges, so often it takes both reasons to tell the two apart.
  const bool takes_both =
      !sets_apart(gained, gained) && !sets_apart(kept_up, kept_up) && sets_apart(gained, kept_up);
  for (const Reason& reason : {gained, kept_up}) {
    if (takes_both || sets_apart(reason, reason)) reasons.push_back(chosen.real(reason));
  }
  const auto is_riskier = [&](const Outcome& other) {
    return risk_of(other) >= risk + notable_risk;
  };
  if (reasons.empty() && std::ranges::all_of(others, is_riskier))
    reasons.push_back(chosen.real({Fact::safest}));
  return reasons;
}

}  // namespace game
