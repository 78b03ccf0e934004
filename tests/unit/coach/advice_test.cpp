#include "coach/advice.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

Judgement judgement_of(const Board& board) {
  static Coach coach = Coach::trained();
  return coach.judge(board, classic, {hint_effort});
}

Advice advice_for(const Board& board) { return advice_on(board, classic, judgement_of(board)); }
Advice advice_for(const char* tiles, int size = 4) { return advice_for(board_of(tiles, size)); }
Direction hint_for(const Board& board) { return present(judgement_of(board).best()); }

TEST_CASE("a home turns boards and directions alike") {
  Dice dice(3);
  for (const Home& home : all_homes()) {
    const Board board = dice.board(5);
    CHECK(home.seen(home.real(board)) == board);
    for (const Direction way : directions) {
      CHECK(home.real(slide(board, way, single).board) ==
            slide(home.real(board), home.real(way), single).board);
    }
  }
}

TEST_CASE("a hint keeps the top tile in its corner, whichever that is, and says why") {
  for (const char* tiles : {"512 128 64 0 / 8 4 0 2 / 2", "512 8 4 0 / 32 2 0 0 / 4 2"}) {
    for (const Home& home : all_homes()) {
      const Board board = home.real(board_of(tiles));
      const int corner = home.real(0, 4);
      CHECK(slide(board, hint_for(board), classic).destination[corner] == corner);
      CHECK(advice_for(board).purpose.rule);
    }
  }
  CHECK(hint_for(board_of("0 0 0 0 / 4 2 0 0 / 32 2 0 0 / 512 8 4 0")) == down);
}

TEST_CASE("by rules of thumb, a hint keeps the top tile in its corner too") {
  const Board board =
      board_of("0 0 0 2 0 / 16 0 0 0 0 / 64 8 4 2 0 / 4 64 16 4 2 / 256 8 32 16 4", 5);
  CHECK((hint_for(board) == left || hint_for(board) == right));
}

TEST_CASE("a hint names the rule that its move follows, and the tiles that it means") {
  const Reason purpose = advice_for("0 0 0 0 / 2 0 32 0 / 2 4 8 32 / 512 256 128 64").purpose;
  CHECK(purpose.fact == Fact::pairs_up);
  CHECK(purpose.rule == Rule::ahead);
  CHECK(purpose.cells == Cells().set(6).set(11));
}

TEST_CASE("a hint that breaks a rule admits it") {
  CHECK(advice_for("64 8 128 8 / 16 4 16 4 / 256 32 8 2 / 1024 64 0 0").exception);
}

TEST_CASE(
    "most hints of an ordinary game are the method's swipe, and nearly all say what they do") {
  const Timeline game = game_by(stand_in_named("keen")->choose, 0);
  int exceptions = 0;
  int bare = 0;
  for (int step = 0; step < 100; ++step) {
    const Advice advice = advice_for(game.position_at(step * game.move_count() / 100).board);
    exceptions += advice.exception ? 1 : 0;
    bare += advice.purpose ? 0 : 1;
  }
  CHECK(exceptions < 50);
  CHECK(bare < 10);
}

TEST_CASE("a hint says when even the best move mostly loses") {
  CHECK(advice_for("0 2 4 8 / 16 64 16 4 / 2 4 64 8 / 256 128 2 4").purpose.fact == Fact::is_grim);
}

TEST_CASE("a hint says that it stays alive where another move would not") {
  CHECK(advice_for(risky).purpose.fact == Fact::stays_alive);
}

TEST_CASE("a hint says when every move loses") {
  CHECK(advice_for("2 4 8 16 / 32 64 128 256 / 512 1024 16 32 / 8 8 64 128").outlook ==
        Outlook::lost);
}

TEST_CASE("a hint says when there is only one move") {
  CHECK(advice_for("2 4 8 16").outlook == Outlook::forced);
}

}  // namespace
}  // namespace game
