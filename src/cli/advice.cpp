// Measures what the coach does for ordinary players, by letting stand-ins play.
#include <cmath>
#include <ctime>

#include "cli/commands.hpp"
#include "coach/advice.hpp"
#include "coach/lookout.hpp"
#include "coach/review.hpp"
#include "train/stand_ins.hpp"

namespace game {
namespace {

// A mean, with its 95% margin.
class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  void count(bool holds) { add(holds ? 100 : 0); }
  double value() const { return sum_ / std::max(count_, 1); }
  double margin() const {
    return 1.96 *
           std::sqrt((squares_ - sum_ * value()) / std::max(count_ - 1, 1) / std::max(count_, 1));
  }
  Json json() const { return {tenths(value()), tenths(margin()), count_}; }
  static double tenths(double number) { return std::round(10 * number) / 10; }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

const StandIn& player_from(const Arguments& arguments) {
  const StandIn* player = stand_in_named(arguments.text("player"));
  if (player != nullptr) return *player;
  std::string names;
  for (const StandIn& each : stand_ins()) names += ' ' + std::string(each.name);
  throw std::invalid_argument("--player takes one of:" + names);
}

class Trial {
 public:
  explicit Trial(const Arguments& arguments)
      : coach_(coach_from(arguments)),
        player_(player_from(arguments)),
        seed_(arguments.text("seed")) {}

  // The stand-in takes the eight homes in turn.
  Timeline play(int game, float hint_share) {
    Timeline timeline({.seed = seed_ + '-' + std::to_string(game)});
    Dealer dealer(seed_, game);
    const Home home = Home::number(game);
    HomeKeeper keeper;
    while (!timeline.over()) {
      const Board& board = timeline.position().board;
      keeper.see(board);
      const Packed seen = pack(home.seen(board));
      timeline.play(dealer.happens(hint_share)
                        ? hint(board, keeper.home())
                        : home.real(player_.choose(seen, tables_.slides(seen), dealer)));
    }
    return timeline;
  }

  // When a swipe is held back, the stand-in chooses again among the others. It stops at the goal.
  void play_coached(int game) {
    Timeline timeline({.seed = seed_ + '-' + std::to_string(game)});
    Dealer dealer(seed_, game);
    const Home home = Home::number(game);
    Watch watch{.board = timeline.position().board};
    int warnings = 0;
    bool was_asked = false;
    for (; !timeline.over() && watch.board.top_rank() < watch.goal;
         watch.board = timeline.position().board) {
      watch.keeper.see(watch.board);
      if (watch.moves_since_warning) ++*watch.moves_since_warning;
      if (Lookout(coach_, watch).wants_corner()) {
        watch.keeper.choose(home.corner());
        was_asked = true;
      }
      Lookout lookout(coach_, watch);
      const Packed seen = pack(home.seen(watch.board));
      auto slides = tables_.slides(seen);
      Direction way = player_.choose(seen, slides, dealer);
      for (; const auto flaw = lookout.warning_for(home.real(way)); ++warnings) {
        figures_["warningsWithReason"].count(!!*flaw);
        if (watch.moves_since_warning)
          figures_["followedWithinThree"].count(*watch.moves_since_warning <= 3);
        watch.moves_since_warning = 0;
        slides[static_cast<int>(way)].board = seen;
        way = player_.choose(seen, slides, dealer);
      }
      timeline.play(home.real(way));
    }
    figures_["wins"].count(watch.board.top_rank() >= watch.goal);
    figures_["warningsIn100"].add(100.0 * warnings / timeline.move_count());
    figures_["askedForCorner"].count(was_asked);
  }

  void review(int game) {
    const Timeline timeline = play(game, 0);
    const std::clock_t start = std::clock();
    const auto [verdicts, report] = review_game(coach_, timeline);
    figures_["reviewMs"].add(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    Mean below_good;
    for (const Verdict& verdict : verdicts) {
      below_good.count(verdict.is_below_good());
      if (verdict.grade() >= Grade::mistake) figures_["mistakesWithReason"].count(!!verdict.flaw);
    }
    figures_["belowGood"].add(below_good.value());
    figures_["gamesWithALesson"].count(!report.moments.empty() || !report.habits.empty());
    figures_["momentsInAGame"].add(static_cast<double>(report.moments.size()));
    const Home home = Home::number(game);
    for (const int index : report.moments) {
      const auto slides = tables_.slides(pack(home.seen(timeline.position_at(index).board)));
      const auto score_of = [&](Direction way) {
        return mean_score_from(slides[static_cast<int>(home.seen(way))]);
      };
      figures_["momentsThatHold"].count(score_of(verdicts[index].best) >
                                        score_of(verdicts[index].played));
    }
  }

  Json figures() const {
    Json all;
    for (const auto& [name, mean] : figures_) all[name] = mean.json();
    return all;
  }

 private:
  Direction hint(const Board& board, const Home& home) {
    const Judgement judgement = coach_.judge(board, classic, {hint_effort}, home);
    const Direction best = judgement.ranking().front();
    const Advice advice = advice_on(board, classic, judgement, home);
    figures_["hintsWithReason"].count(!advice.reasons.empty() || advice.warning ||
                                      advice.outlook != Outlook::clear);
    const auto stays = [&](Direction way) {
      const Slide slid = slide(board, way, classic);
      const int corner = home.real(0, board.size);
      return board[corner] == board.top_rank() && slid.moved && slid.destination[corner] == corner;
    };
    if (board.top_rank() >= 7 && std::ranges::any_of(directions, stays))
      figures_["hintsOutOfCorner"].count(!stays(best));
    return best;
  }

  // The stand-in alone plays on to the end, many times.
  double mean_score_from(const Slid& first) const {
    constexpr int rounds = 500;
    double points = 0;
    for (int round = 0; round < rounds; ++round) {
      Dealer dealer("checking", round);
      for (Slid slid = first;;) {
        points += slid.points;
        const Packed board = dealer.with_new_tile(slid.board, 4);
        const auto slides = tables_.slides(board);
        if (is_stuck(board, slides)) break;
        slid = slides[static_cast<int>(player_.choose(board, slides, dealer))];
      }
    }
    return points / rounds;
  }

  Coach coach_;
  const StandIn& player_;
  std::string seed_;
  RowTables tables_{classic, 4};
  std::map<std::string, Mean> figures_;
};

}  // namespace

void stand_in_command(const Arguments& arguments) {
  Trial trial(arguments);
  for (int game = 0; game < arguments.number("games"); ++game) print_game(trial.play(game, 0));
}

void coached_command(const Arguments& arguments) {
  Trial trial(arguments);
  for (int game = 0; game < arguments.number("games"); ++game) trial.play_coached(game);
  Json line{{"player", arguments.text("player")}};
  line.update(trial.figures());
  print(line);
}

void advice_command(const Arguments& arguments) {
  Trial trial(arguments);
  Mean alone;
  Mean helped;
  for (int game = 0; game < arguments.number("games"); ++game) {
    alone.add(trial.play(game, 0).position().score);
    helped.add(trial.play(game, 0.1F).position().score);
  }
  for (int game = 0; game < arguments.number("reviews"); ++game) trial.review(game);
  const double ratio = helped.value() / alone.value();
  const double margin =
      ratio * std::hypot(helped.margin() / helped.value(), alone.margin() / alone.value());
  Json line{{"player", arguments.text("player")},
            {"usedForTuning", player_from(arguments).was_used_for_tuning},
            {"score", alone.json()},
            {"gainByHints", {Mean::tenths(100 * (ratio - 1)), Mean::tenths(100 * margin)}}};
  line.update(trial.figures());
  print(line);
}

}  // namespace game
