#include "coach/advice.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

// Left fills the bottom row, and only a 4 beside the 4 saves the game. Down leaves a pair.
const char* const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

Judgement judgement_of(const Board& board) {
  static Coach coach = learnt_coach();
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
      const Advice advice = advice_for(board);
      CHECK((!advice.reasons.empty() || advice.warning || advice.outlook == Outlook::close));
    }
  }
  CHECK(hint_for(board_of("0 0 0 0 / 4 2 0 0 / 32 2 0 0 / 512 8 4 0")) == down);
}

TEST_CASE("by rules of thumb, a hint keeps the top tile in its corner too") {
  const Board board =
      board_of("0 0 0 2 0 / 16 0 0 0 0 / 64 8 4 2 0 / 4 64 16 4 2 / 256 8 32 16 4", 5);
  CHECK((hint_for(board) == left || hint_for(board) == right));
}

TEST_CASE("what other moves do too is no reason for a hint") {
  const Advice advice = advice_for("2 0 0 0 / 2 2 0 0 / 32 4 0 0 / 512 256 64 16");
  CHECK(std::ranges::count(advice.reasons, Fact::keeps_corner, &Reason::fact) == 0);
  CHECK((!advice.reasons.empty() || advice.warning || advice.outlook == Outlook::close));
}

TEST_CASE("a hint names what its move lines up, and what it keeps") {
  const auto reasons =
      reasons_for(board_of("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0"), classic, down);
  REQUIRE(reasons.size() == 2);
  CHECK(reasons[0].fact == Fact::lines_up);
  CHECK(reasons[0].cells == Cells().set(6).set(9));
  CHECK(reasons[1].fact == Fact::keeps_corner);
  CHECK(face_value(reasons[1].tile) == 512);
}

TEST_CASE("a move that leaves the corner, or a big pair for later, says so") {
  const auto facts = [](const char* tiles, Direction way) {
    std::vector<Fact> found;
    for (const Reason& it : reasons_for(board_of(tiles), classic, way)) found.push_back(it.fact);
    return found;
  };
  CHECK(facts("512 4 2 32 / 32 256 64 8 / 2 4 16 0 / 0 0 4 0", down).back() ==
        Fact::gives_up_corner);
  CHECK(facts("0 0 0 2 / 0 4 0 0 / 2 8 4 16 / 512 512 32 0", down).at(0) == Fact::keeps_pair);
}

TEST_CASE("a hint says when even the best move mostly loses") {
  const Advice advice = advice_for("0 2 4 8 / 16 64 16 4 / 2 4 64 8 / 256 128 2 4");
  REQUIRE(advice.reasons.size() == 1);
  CHECK(advice.reasons[0].fact == Fact::desperate);
  CHECK(advice.reasons[0].chance == doctest::Approx(0.9).epsilon(0.05));
}

TEST_CASE("a hint warns of a move that risks the game") {
  const Advice advice = advice_for(risky);
  CHECK(advice.outlook == Outlook::clear);
  CHECK(advice.warning.fact == Fact::risk);
  CHECK(advice.warning.move == left);
}

TEST_CASE("a hint says when every move loses") {
  CHECK(advice_for("2 4 8 16 / 32 64 128 256 / 512 1024 16 32 / 8 8 64 128").outlook ==
        Outlook::lost);
}

TEST_CASE("a hint says when moves are too close to call, and when there is only one") {
  CHECK(advice_for("2").outlook == Outlook::close);
  CHECK(advice_for("2", 5).outlook == Outlook::close);
  CHECK(advice_for("2 4 8 16").outlook == Outlook::forced);
}

}  // namespace
}  // namespace game
