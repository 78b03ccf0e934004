#include "coach/review.hpp"

#include "coach/game_review.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

Coach& coach() {
  static Coach shared = Coach::trained();
  return shared;
}

Report review_of(const Timeline& game) {
  GameReview review(coach(), as_played(game));
  while (!review.is_done()) review.judge_next();
  return review.report();
}

Report report_on(const std::vector<Verdict>& verdicts, const char* last_tiles = "2") {
  Coach unlearnt = Coach::untrained();  // It confirms each move below Good.
  Reviewer reviewer(unlearnt, classic);
  for (const Verdict& verdict : verdicts) reviewer.add(verdict, board_of("2"));
  return reviewer.report(board_of(last_tiles));
}

TEST_CASE("accuracy is the mean place between worst and best, where there was a choice") {
  const Report report = report_on({{.loss = 0, .worst_loss = 0},
                                   {.loss = 0, .worst_loss = 0.5F},
                                   {.loss = 0.25F, .worst_loss = 0.5F, .cost = 0.25F}});
  CHECK(report.accuracy == 0.75F);
  CHECK_FALSE(report_on({}).accuracy);
  CHECK_FALSE(report_on({{.loss = 0.5F, .worst_loss = 0.5F, .is_learnt = false}}).accuracy);
}

TEST_CASE("the course has the costs so far at 300 even steps, however long the game") {
  const std::vector<float> course = report_on({{}, {.cost = 0.5F}, {.cost = 0.25F}}).course;
  REQUIRE(course.size() == 301);
  CHECK(std::array{course[100], course[101], course[200], course[300]} ==
        std::array{0.0F, 0.5F, 0.5F, 0.75F});
  CHECK(report_on({}).course == std::vector<float>(301));
}

TEST_CASE("the moves are counted by grade, and those below Good are listed") {
  const Report report = report_on(
      {{}, {.loss = 0.1F, .cost = 0.2F}, {.loss = 0.01F}, {}, {.loss = 0.1F, .cost = 0.04F}});
  CHECK(report.tally == Tally{2, 1, 1, 0, 1});
  CHECK(report.below_good == std::vector{1, 4});
}

TEST_CASE("the worst of moves that hardly differ costs little accuracy") {
  CHECK(report_on({{.loss = 0.001F, .worst_loss = 0.001F}}).accuracy > 0.9F);
}

Verdict slip_against(std::optional<Rule> rule, float cost = 0.2F) {
  return {.cost = cost, .fault = Comparison{.flaw = {.rule = rule}}};
}

TEST_CASE("each rule lists exactly its slips, and the one with the most is the one to work on") {
  const Report report = report_on({slip_against(Rule::ahead),
                                   {},
                                   slip_against(Rule::chain, 0.9F),
                                   slip_against({}),
                                   slip_against(Rule::ahead)});
  CHECK(report.slips[static_cast<int>(Rule::ahead)] == std::vector{0, 4});
  CHECK(report.slips[static_cast<int>(Rule::chain)] == std::vector{2});
  CHECK(report.focus == Rule::ahead);
  CHECK_FALSE(report_on({slip_against({})}).focus);
}

TEST_CASE("playing on confirms the better move, and not the worse") {
  const Board board = board_of("0 0 0 0 / 2 0 0 0 / 4 8 16 2 / 0 512 128 64");
  CHECK(coach().confirms(board, classic, left, down));
  CHECK_FALSE(coach().confirms(board, classic, down, left));
  CHECK_FALSE(coach().confirms(board, classic, left, left));
}

const char* const lost = "2 4 2 4 / 4 2 4 2 / 8 256 8 4 / 2 64 32 16";

std::vector<Verdict> game_with_errors(int moves,
                                      std::initializer_list<std::pair<int, float>> hopes) {
  std::vector<Verdict> verdicts(moves, {.hope = 1000});
  for (const auto& [index, later_hope] : hopes) {
    verdicts[index].cost = 0.2F;
    for (Verdict& later : std::span(verdicts).subspan(index + 1)) later.hope = later_hope;
  }
  return verdicts;
}

TEST_CASE("the turning point is the first error that the game never got over") {
  const auto errors = game_with_errors(300, {{50, 1200}, {200, 700}, {250, 600}, {299, 0}});
  CHECK(report_on(errors, lost).turning_point == 200);
}

TEST_CASE("an error at the very end is the turning point only if there is no other") {
  CHECK(report_on(game_with_errors(300, {{50, 1200}, {299, 0}}), lost).turning_point == 50);
  CHECK(report_on(game_with_errors(300, {{299, 0}}), lost).turning_point == 299);
  CHECK_FALSE(report_on(game_with_errors(300, {}), lost).turning_point);
}

TEST_CASE("a lost game goes back to its turning point, and at least forty moves") {
  CHECK(report_on(game_with_errors(300, {{200, 700}}), lost).way_back == 200);
  CHECK(report_on(game_with_errors(300, {{275, 700}}), lost).way_back == 260);
  CHECK(report_on(game_with_errors(30, {}), lost).way_back == 0);
  CHECK_FALSE(report_on(game_with_errors(300, {{200, 700}})).way_back);
}

TEST_CASE("every lost game of a stand-in opens on a move below Good, early enough to matter") {
  for (const StandIn& player : stand_ins()) {
    for (int round = 0; round < 3; ++round) {
      const Timeline game = game_by(player.choose, round);
      const Report report = review_of(game);
      CHECK(std::ranges::count(report.below_good, present(report.turning_point)) == 1);
      const int latest = std::max(game.move_count() - 20, report.below_good.front());
      CHECK_MESSAGE(report.turning_point <= latest, player.name);
    }
  }
}

TEST_CASE(
    "a review takes a few moves at a time, and judges each on the board that it was made on") {
  const Timeline game = game_by(stand_ins().front().choose, 0);
  GameReview review(coach(), as_played(game));
  int index = 0;
  while (!review.is_done()) {
    const auto judged = review.judge_next();
    CHECK(judged.size() <= 16);
    for (const auto& [judgement, verdict] : judged) {
      const Board board = game.position_at(index).board;
      CHECK(judgement.values ==
            review_move(coach(), board, classic, game.record().moves[index++], verdict.home)
                .first.values);
    }
  }
  CHECK(index == game.move_count());
}

TEST_CASE("a review asks for the large networks only when its next moves need them") {
  Timeline game({.seed = "expert", .board = board_of("2048 512")});
  play_in_circles(game, 32);
  Coach unlearnt = Coach::untrained();
  GameReview review(unlearnt, as_played(game));
  CHECK(names_of(review.lacking()) == "corner");
  review.judge_next();
  CHECK(names_of(review.lacking()) == "corner endgame 4x4");
}

// The slips against a rule in six games by a player who plays well, but may break that one often.
int slips_against(Rule rule, bool is_careless) {
  int slips = 0;
  for (int round = 0; round < 6; ++round) {
    Timeline game({.seed = "planted " + std::to_string(round)});
    const Home home = Home::number(round);
    for (Dice dice(round); !game.over() && game.cursor() < 600;) {
      const Board board = game.position().board;
      const Ruling ruling(board, classic, home);
      const auto* const way =
          std::ranges::find(directions, rule, [&](Direction it) { return ruling.broken_by(it); });
      const bool breaks = is_careless && dice.roll(3) == 0 && way != directions.end();
      game.play(breaks ? *way : present(coach().judge(board, classic, {100}, home).best()));
    }
    slips += static_cast<int>(review_of(game).slips[static_cast<int>(rule)].size());
  }
  return slips;
}

TEST_CASE("one who keeps breaking a rule has slips against it, and its twin has hardly any") {
  CHECK(slips_against(Rule::chain, true) >= 12);
  CHECK(slips_against(Rule::chain, false) <= 3);
}

}  // namespace
}  // namespace game
