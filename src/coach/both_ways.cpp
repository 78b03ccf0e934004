#include "coach/both_ways.hpp"

#include "coach/reason.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"

namespace game {
namespace {

constexpr int moves_shown = 4;
constexpr int deals = 8;

}  // namespace

BothWays both_ways(Coach& coach, const Board& board, const Rules& rules, const Home& home,
                   Direction worse, Direction better) {
  // Returns what the game is then still worth.
  const auto play_on = [&](Direction way, int deal, std::vector<Step>& steps) {
    for (Board now = board;;) {
      now = slide(now, way, rules).board;
      spawn(now, rules, hash_text("both ways"),
            deal * moves_shown + static_cast<int>(steps.size()));
      steps.push_back({way, now});
      const Judgement next = coach.judge(now, rules, {glancing_effort}, home);
      way = next.best().value_or(way);
      if (steps.size() == moves_shown || !next.best()) return next.best_value().value_or(0);
    }
  };
  BothWays plainest;
  float widest = 0;
  for (int deal = 0; deal < deals; ++deal) {
    BothWays ways;
    const float gap = play_on(better, deal, ways.better) - play_on(worse, deal, ways.worse);
    if (deal > 0 && gap <= widest) continue;
    plainest = ways;
    widest = gap;
  }

  const Reason flaw = reason_against(board, rules, worse, better, home);
  if (flaw.fact == Fact::misses_way) plainest.better.clear();
  for (Board now = board; const Direction way : flaw.route) {
    now = slide(now, way, rules).board;
    plainest.better.push_back({way, now});
  }
  return plainest;
}

}  // namespace game
