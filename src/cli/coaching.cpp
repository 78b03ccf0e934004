#include <cmath>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <utility>

#include "cli/commands.hpp"
#include "coach/coach.hpp"
#include "coach/review.hpp"

namespace game {
namespace {

// The coach, with the network and the effort that the arguments ask for.
class Player {
 public:
  explicit Player(const Arguments& arguments)
      : coach_(read(arguments.text("network"))), limits_{.effort = arguments.number("effort", 1)} {
    const std::string path = arguments.text("network");
    if (path != "none" && !coach_.has_network())
      throw std::invalid_argument(path + " is not a whole network");
  }

  std::int64_t nodes() const { return nodes_; }

  Judgement judge(const Board& board, const Rules& rules) {
    const Judgement judgement = coach_.judge(board, rules, limits_);
    nodes_ += judgement.nodes;
    return judgement;
  }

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
      const auto best = judge(timeline.position().board, *rules).best();
      if (!best) break;
      timeline.play(*best);
    }
    return timeline;
  }

 private:
  static std::vector<std::uint8_t> read(const std::string& path) {
    if (path == "none") return {};
    std::ifstream file(path, std::ios::binary);
    if (!file || !std::filesystem::is_regular_file(path))
      throw std::invalid_argument("cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
  }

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
  Player player(arguments);
  const Timeline timeline = timeline_of(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  std::vector<Verdict> verdicts;
  for (int index = 0; index < timeline.move_count(); ++index) {
    if (index % 1000 == 0) std::cerr << "Move " << index << " of " << timeline.move_count() << '\n';
    const Judgement judgement =
        player.judge(timeline.position_at(index).board, timeline.setup().rules);
    const Verdict& verdict =
        verdicts.emplace_back(verdict_on(timeline.record().moves[index], judgement));
    print({{"played", name_of(verdict.played)},
           {"best", name_of(verdict.best)},
           {"loss", verdict.loss}});
  }
  const Report report = report_on(verdicts);
  print({{"accuracy", report.accuracy},
         {"bestMoves", report.best_moves},
         {"costliest", report.costliest}});
}

}  // namespace game
