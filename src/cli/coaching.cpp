#include <cmath>
#include <ctime>
#include <iostream>
#include <utility>

#include "cli/commands.hpp"
#include "coach/game_review.hpp"

namespace game {

Coach coach_from(const Arguments& arguments) {
  const std::string& folder = arguments.text("networks");
  return folder == "none" ? Coach::untrained() : Coach::trained(folder);
}

std::pair<std::vector<Verdict>, Report> review_game(Coach& coach, const Timeline& timeline) {
  PlayedGame game{timeline.setup().rules, timeline.position_at(0).board};
  for (int index = 0; index < timeline.move_count(); ++index) {
    const Turn turn = timeline.turn_at(index);
    game.moves.push_back({timeline.record().moves[index],
                          static_cast<std::uint8_t>(turn.spawned_cell),
                          turn.after[turn.spawned_cell]});
  }
  GameReview review(coach, std::move(game));
  std::vector<Verdict> verdicts;
  while (!review.is_done()) {
    for (const auto& [judgement, verdict] : review.judge_next()) verdicts.push_back(verdict);
  }
  return {verdicts, review.report()};
}

namespace {

class Player {
 public:
  explicit Player(const Arguments& arguments)
      : coach_(coach_from(arguments)), limits_{.effort = arguments.number("effort", 1)} {}

  std::int64_t nodes() const { return nodes_; }

  Timeline play(const Arguments& arguments, const std::string& seed) {
    const Rules* rules = rules_named(arguments.text("rules"));
    if (rules == nullptr) throw std::invalid_argument("--rules takes classic or single");
    const int size = arguments.number("size", min_size, max_size);
    const int moves = arguments.number("moves", 0, max_moves);
    Setup setup{*rules, size, default_goal(size), seed};
    demand(check(setup));
    Timeline timeline(std::move(setup));
    timeline.mark(used_autoplay);
    while (timeline.cursor() < moves) {
      const Judgement judgement =
          coach_.judge_for_itself(timeline.position().board, *rules, limits_);
      nodes_ += judgement.nodes;
      const auto best = judgement.best();
      if (!best) break;
      timeline.play(*best);
    }
    return timeline;
  }

 private:
  Coach coach_;
  Limits limits_;
  std::int64_t nodes_ = 0;
};

}  // namespace

void play_command(const Arguments& arguments) {
  print_game(Player(arguments).play(arguments, arguments.text("seed")));
}

void bench_command(const Arguments& arguments) {
  Player player(arguments);
  const int games = arguments.number("games", 1);
  const std::clock_t start = std::clock();
  double moves = 0;
  double sum = 0;
  double squares = 0;
  std::map<std::uint32_t, int> top_tiles;
  for (int game = 1; game <= games; ++game) {
    const Timeline timeline =
        player.play(arguments, arguments.text("seed") + '-' + std::to_string(game));
    const auto& [board, score] = timeline.position();
    std::cerr << "Game " << game << " of " << games << ": " << score << '\n';
    moves += timeline.cursor();
    sum += score;
    squares += static_cast<double>(score) * score;
    ++top_tiles[face_value(board.top_rank())];
  }
  const double mean = sum / games;
  const double margin =
      1.96 * std::sqrt(std::max(squares / games - mean * mean, 0.0) / std::max(games - 1, 1));
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  Json tops;
  for (const auto& [tile, count] : top_tiles) tops[std::to_string(tile)] = count;
  print({{"games", games},
         {"meanScore", std::lround(mean)},
         {"margin95", std::lround(margin)},
         {"msPerMove", milliseconds / std::max(moves, 1.0)},
         {"nodes", player.nodes()},
         {"topTiles", tops}});
}

void review_command(const Arguments& arguments) {
  Coach coach = coach_from(arguments);
  const Timeline timeline = timeline_of(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  const auto [verdicts, report] = review_game(coach, timeline);
  for (const Verdict& verdict : verdicts) {
    print({{"played", name_of(verdict.played)},
           {"best", name_of(verdict.best)},
           {"loss", verdict.loss},
           {"grade", name_of(verdict.grade())},
           {"flaw", name_of(verdict.fault ? verdict.fault->flaw.fact : Fact::none)}});
  }
  Json slips;
  for (const Rule rule : method) slips[name_of(rule)] = report.slips[static_cast<int>(rule)];
  print({{"accuracy", report.accuracy ? Json(*report.accuracy) : Json()},
         {"turningPoint", report.turning_point ? Json(*report.turning_point) : Json()},
         {"wayBack", report.way_back ? Json(*report.way_back) : Json()},
         {"focus", report.focus ? Json(name_of(*report.focus)) : Json()},
         {"slips", slips}});
}

}  // namespace game
