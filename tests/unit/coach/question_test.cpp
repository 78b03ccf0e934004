#include "coach/question.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using enum Direction;

std::optional<Question> asked(const char* tiles, Direction played) {
  static Coach coach = Coach::trained();
  return question_on(coach, board_of(tiles), classic, played, Home::number(0));
}

constexpr const char* open_row = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";

TEST_CASE("a clear mistake is a question, with its one answer and its rule") {
  const Question question = present(asked(open_row, right));
  CHECK(question.best == down);
  CHECK(question.ways.size() == 4);
  CHECK(question.rule == Rule::chain);
}

TEST_CASE("the best move makes no question") { CHECK_FALSE(asked(open_row, down)); }

TEST_CASE("a mistake in the opening makes no question") {
  CHECK_FALSE(asked("2 4 8 2 / 4 32 2 4 / 32 8 32 16 / 16 4 0 2", left));
}

TEST_CASE("a mistake where the rules keep two swipes makes no question") {
  CHECK_FALSE(asked("0 0 0 0 / 0 2 0 0 / 0 0 0 0 / 512 128 64 32", up));
}

TEST_CASE("a mistake that the rules do not mend makes no question") {
  CHECK_FALSE(asked("64 8 128 8 / 16 4 16 4 / 256 32 8 2 / 1024 64 0 0", down));
}

}  // namespace
}  // namespace game
