#include "coach/review.hpp"

#include <map>

#include "coach/game_review.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;
using Slides = std::array<Slid, 4>;

Coach& coach() {
  static Coach shared = learnt_coach();
  return shared;
}

Report review_of(const Timeline& game, bool was_helped = false) {
  GameReview review(coach(), as_played(game), was_helped);
  while (!review.is_done()) review.judge_next();
  return review.report();
}

Report report_on(const std::vector<Verdict>& verdicts, const char* last_tiles = "2") {
  Coach unlearnt;  // It confirms each move below Good.
  Reviewer reviewer(unlearnt, classic);
  for (const Verdict& verdict : verdicts) reviewer.add(verdict, board_of("2"));
  return reviewer.report(board_of(last_tiles), false);
}

const Verdict at_home{.home = Home::number(0), .top_corners = 1};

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

TEST_CASE("the key moments are the five costliest moves below Good that lie twenty moves apart") {
  std::vector<Verdict> verdicts(300);
  const std::map<int, float> costs{{0, 0.02F},  {30, 0.2F},  {60, 0.5F},  {79, 0.4F},
                                   {100, 0.1F}, {130, 0.9F}, {150, 0.3F}, {200, 0.25F}};
  for (const auto& [index, cost] : costs) verdicts[index] = {.cost = cost, .flaw = {Fact::crowds}};
  CHECK(report_on(verdicts).moments == std::vector{30, 60, 130, 150, 200});
  CHECK(report_on({verdicts[0]}).moments.empty());
}

TEST_CASE("a habit is a flaw that comes three times, and not all in one spell of trouble") {
  const auto habits_of = [](std::initializer_list<int> indices) {
    std::vector<Verdict> verdicts(100);
    for (const int index : indices) verdicts[index] = {.cost = 0.01F, .flaw = {Fact::wedges}};
    return report_on(verdicts).habits.size();
  };
  CHECK(habits_of({10, 11, 30}) == 1);
  CHECK(habits_of({10, 90}) == 0);
  CHECK(habits_of({80, 85, 90, 95}) == 0);
}

TEST_CASE("playing on confirms the better move, and not the worse") {
  const Board board = board_of("0 0 0 0 / 2 0 0 0 / 4 8 16 2 / 0 512 128 64");
  CHECK(coach().confirms(board, classic, left, down));
  CHECK_FALSE(coach().confirms(board, classic, down, left));
  CHECK_FALSE(coach().confirms(board, classic, left, left));
}

const char* const adrift = "2 4 2 4 / 4 2 4 2 / 8 256 8 4 / 2 64 32 16";

TEST_CASE("the ending names how the game was lost, and a lost corner first") {
  const auto end_of = [](const char* tiles, int cornered, float last_risk = 0) {
    std::vector<Verdict> verdicts(100);
    for (int index = 0; index < cornered; ++index) verdicts[index] = at_home;
    verdicts.back().flaw = {.fact = Fact::risk, .moves = 1, .added_chance = last_risk};
    return report_on(verdicts, tiles).end;
  };
  const char* const tidy = "2 4 2 4 / 4 2 4 2 / 2 4 8 16 / 256 128 64 32";
  CHECK(end_of("2 4", 100).ending == Ending::unfinished);
  CHECK(end_of(adrift, 10).ending == Ending::no_corner);
  CHECK(end_of(adrift, 70, 0.9F).ending == Ending::uprooted);
  CHECK(end_of(adrift, 70).move == 69);
  CHECK(end_of("2 4 2 4 / 4 2 4 2 / 2 4 8 16 / 256 2 128 32", 100).cells ==
        Cells().set(13).set(14));
  CHECK(end_of("2 4 2 4 / 4 2 4 2 / 64 4 8 16 / 256 128 64 32", 100).ending == Ending::parted);
  CHECK(end_of(tidy, 100, 0.9F).ending == Ending::gamble);
  CHECK(end_of(tidy, 100).ending == Ending::full);
}

TEST_CASE("a visit to another corner is no way back") {
  std::vector<Verdict> verdicts(500, {.home = at_home.home});
  std::fill_n(verdicts.begin(), 326, at_home);
  verdicts[421].top_corners = 2;
  CHECK(report_on(verdicts, adrift).end.move == 325);
}

TEST_CASE("a move that had to leave the corner is not blamed, but the one that forced it") {
  std::vector<Verdict> verdicts(100, {.home = at_home.home});
  std::fill_n(verdicts.begin(), 70, at_home);
  verdicts[69].is_forced_out = true;
  verdicts[68].cost = least_slip;
  verdicts[68].flaw = {Fact::forced_away};
  const Report report = report_on(verdicts, adrift);
  CHECK(report.end.ending == Ending::forced);
  CHECK(report.end.move == 68);
  CHECK(report.turning_point == 68);
}

std::vector<Verdict> game_with_errors(int moves,
                                      std::initializer_list<std::pair<int, float>> hopes) {
  std::vector<Verdict> verdicts(moves, {.hope = 1000});
  for (const auto& [index, later_hope] : hopes) {
    verdicts[index].cost = 0.2F;
    verdicts[index].flaw = {Fact::crowds};
    for (Verdict& later : std::span(verdicts).subspan(index + 1)) later.hope = later_hope;
  }
  return verdicts;
}

TEST_CASE("the turning point is the first error that the game never got over") {
  CHECK(report_on(game_with_errors(300, {{50, 1200}, {200, 700}, {299, 0}})).turning_point == 200);
  CHECK_FALSE(report_on(game_with_errors(300, {{50, 1200}})).turning_point);
}

TEST_CASE("where the corner was lost for good, no later error is the turning point") {
  std::vector<Verdict> verdicts = game_with_errors(300, {{199, 1200}, {299, 0}});
  for (Verdict& verdict : verdicts) verdict.home = at_home.home;
  for (Verdict& verdict : std::span(verdicts).first(200)) verdict.top_corners = 1;
  CHECK(report_on(verdicts, adrift).turning_point == 199);
}

TEST_CASE("an expert's collapse has a chart of its own stretch, and is marked as an expert's") {
  const Report report = report_on(game_with_errors(5077, {{5040, 700}, {5076, 0}}),
                                  "2 4 2 4 / 4 2 4 2 / 2 4 8 16 / 8192 128 64 32");
  CHECK(report.end.is_expert);
  CHECK(report.turning_point == 5040);
  CHECK(report.stretch_start == 4990);
  CHECK(report.stretch.back() == doctest::Approx(0.4));
}

TEST_CASE("of three tiles that never met, two are marked") {
  const std::vector<Verdict> verdicts(100, at_home);
  const Report::End end = report_on(verdicts, "32 4 2 32 / 4 2 4 2 / 2 4 8 16 / 256 128 64 32").end;
  CHECK(end.ending == Ending::parted);
  CHECK(end.cells.count() == 2);
}

TEST_CASE("every lost game of a stand-in has an ending, and a key moment or a habit") {
  for (const StandIn& player : stand_ins()) {
    for (int round = 0; round < 3; ++round) {
      const Report report = review_of(game_by(player.choose, round));
      CHECK(report.end.ending != Ending::unfinished);
      CHECK_MESSAGE(report.moments.size() + report.habits.size() > 0, player.name);
    }
  }
}

TEST_CASE(
    "a review takes a few moves at a time, and judges each on the board that it was made on") {
  const Timeline game = game_by(stand_ins().front().choose, 0);
  GameReview review(coach(), as_played(game), false);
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
  Coach unlearnt;
  GameReview review(unlearnt, as_played(game), false);
  CHECK(names_of(review.lacking()) == "corner");
  review.judge_next();
  CHECK(names_of(review.lacking()) == "corner endgame 4x4");
}

// Of six games by a player who plays well, except where `habit_move` has a move for it.
int games_told_of(Habit habit, const auto& habit_move) {
  int told = 0;
  for (int round = 0; round < 6; ++round) {
    Timeline game({.seed = "habit " + std::to_string(round)});
    Dice dice(round);
    for (HomeKeeper keeper; !game.over() && game.cursor() < 800;) {
      const Board board = game.position().board;
      keeper.see(board);
      const std::optional<Direction> way = habit_move(board, keeper.home(), dice);
      if (way && game.play(*way)) continue;
      game.play(present(coach().judge(board, classic, {100}, keeper.home()).best()));
    }
    told +=
        static_cast<int>(std::ranges::count(review_of(game).habits, habit, &Report::Count::habit));
  }
  return told;
}

void check_planted(Habit habit, const auto& habit_move) {
  CHECK(games_told_of(habit, habit_move) >= 5);
  CHECK(games_told_of(habit, [](const Board&, const Home&, Dice&) {
          return std::optional<Direction>();
        }) == 0);
}

std::optional<Direction> only_if(bool holds, Direction way) {
  return holds ? std::optional(way) : std::nullopt;
}

TEST_CASE("one who swipes away from the edge is told so, and its twin is not") {
  check_planted(Habit::lifting, [](const Board&, const Home& home, Dice& dice) {
    return only_if(dice.roll(25) == 0, home.real(down));
  });
}

bool has_gap(const Board& board, const Home& home) {
  const Board seen = home.seen(board);
  return std::ranges::count(seen.cells().first(4), 0) > 0;
}

TEST_CASE("one who swipes out of the corner is told so, and its twin is not") {
  check_planted(Habit::corner, [](const Board& board, const Home& home, Dice& dice) {
    return only_if(has_gap(board, home) && dice.roll(3) == 0, home.real(right));
  });
}

// Both twins open that gap now and then.
TEST_CASE("one who swipes down with a gap in the corner is told so, and its twin is not") {
  const auto twin = [](const Board& board, const Home& home, Dice& dice) {
    const bool is_cornered = board[home.real(0, 4)] == board.top_rank();
    return only_if(is_cornered && has_gap(board, home) && dice.roll(3) == 0, home.real(right));
  };
  const auto careless = [&](const Board& board, const Home& home, Dice& dice) {
    return board[home.real(0, 4)] == 0 ? home.real(up) : twin(board, home, dice);
  };
  CHECK(games_told_of(Habit::gaps, careless) >= 5);
  CHECK(games_told_of(Habit::gaps, twin) == 0);
}

TEST_CASE("a game that may be all hints gets no praise") {
  Timeline game({.seed = "hinted"});
  while (game.cursor() < 300) {
    game.play(present(coach().judge(game.position().board, classic, {hint_effort}).best()));
  }
  CHECK(review_of(game, true).praise.strength == Strength::none);
  CHECK(review_of(game, false).praise.strength != Strength::none);
}

}  // namespace
}  // namespace game
