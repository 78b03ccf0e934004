#include "coach/question_search.hpp"

#include "learnt_coach.hpp"

namespace game {
namespace {

using Flawed = Reviewer::Flawed;

Coach& coach() {
  static Coach shared = Coach::trained();
  return shared;
}

constexpr Home usual = Home::number(0);
constexpr Home other = Home::number(1);

// Each is the same clear mistake. The home tells two of them apart.
Flawed slip(int index, Rule rule = Rule::chain, Home home = usual) {
  const Board seen = usual.seen(board_of("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0"));
  const Direction played = home.real(usual.seen(Direction::right));
  const Comparison fault{.flaw = {.rule = rule}};
  return {index, {.played = played, .home = home, .fault = fault}, home.real(seen)};
}

std::vector<Flawed> slips_apart(int count) {
  std::vector<Flawed> slips(count);
  for (int at = 0; at < count; ++at) slips[at] = slip(10 * at);
  return slips;
}

std::vector<Question> chosen_from(const std::vector<Flawed>& slips, const Report& report = {}) {
  QuestionSearch search(coach(), classic, slips, report);
  while (!search.is_done()) search.try_next();
  return search.questions();
}

TEST_CASE(
    "of two slips that are close together, the costlier, which comes first, is the question") {
  const auto questions = chosen_from({slip(13, Rule::chain, other), slip(10)});
  REQUIRE(questions.size() == 1);
  CHECK(questions[0].home == other);
}

TEST_CASE(
    "a slip against the rule to work on is the question, rather than a costlier one beside it") {
  const auto questions =
      chosen_from({slip(13, Rule::ahead, other), slip(10)}, {.focus = Rule::chain});
  REQUIRE(questions.size() == 1);
  CHECK(questions[0].home == usual);
}

TEST_CASE("a game gives at most five questions") { CHECK(chosen_from(slips_apart(9)).size() == 5); }

TEST_CASE("the search for questions takes a few moves at a time") {
  QuestionSearch search(coach(), classic, slips_apart(9), {});
  search.try_next();
  CHECK_FALSE(search.is_done());
}

}  // namespace
}  // namespace game
