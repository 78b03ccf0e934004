#include "coach/coach.hpp"

#include "coach/learnt_model.hpp"
#include "coach/plain_model.hpp"
#include "support.hpp"

namespace game {
namespace {

std::vector<std::uint8_t> network_file() {
  const std::string file = read_file(NETWORK_FILE);
  return {file.begin(), file.end()};
}

template <typename Value>
Value present(const std::optional<Value>& value) {
  REQUIRE(value.has_value());
  return value.value_or(Value{});
}

Coach learnt_coach() { return Coach(network_file()); }

Judgement judge(Coach& coach, const Timeline& game, int effort = playing_effort) {
  return coach.judge(game.position().board, game.setup().rules, {effort});
}

// Expectimax as in a textbook, with no table and nothing to stop it.
float plain_value(const Board& slid, int depth) {
  if (depth == 0) return PlainModel::evaluate(slid);
  float sum = 0;
  for (int cell = 0; cell < slid.cell_count(); ++cell) {
    if (slid[cell] != 0) continue;
    Board board = slid;
    board[cell] = 1;
    float best = 0;
    for (const Direction direction : directions) {
      const Slide next = slide(board, direction, single);
      if (next.moved) best = std::max(best, plain_value(next.board, depth - 1));
    }
    sum += best;
  }
  return sum / static_cast<float>(slid.empty_count());
}

TEST_CASE("the search agrees with plain expectimax, also after it was cut short") {
  Dice dice(7);
  Coach coach;
  for (int round = 0; round < 40; ++round) {
    const Board board = dice.board(3, 6);
    coach.judge(board, single, {.out_of_time = [] { return true; }});
    const Judgement judgement = coach.judge(board, single, {8 * PlainModel::node_cost});
    for (int way = 0; way < 4; ++way) {
      const Slide slid = slide(board, directions[way], single);
      REQUIRE(judgement.values[way].has_value() == slid.moved);
      if (slid.moved)
        CHECK(present(judgement.values[way]) == plain_value(slid.board, judgement.depth));
    }
  }
}

struct ThoroughModel : LearntModel {
  static constexpr float worth_a_search = 0;
};

template <typename Model>
Judgement search_two_deep(const Model& model, Packed board) {
  std::vector<Memory> table(1 << 12);
  const auto search = [&](std::int64_t effort) {
    std::ranges::fill(table, Memory{});
    return Search(model, classic, table, {effort}).run(board);
  };
  return search(search(5).nodes + 1);  // 5 is just enough to go one deep
}

TEST_CASE("leaving out the moves that look bad saves nodes, and costs under 0.01% a move") {
  const RowTables rows(classic);
  const Network network(network_file());
  const LearntModel model{rows, network};
  std::int64_t nodes = 0;
  std::int64_t thorough_nodes = 0;
  float loss = 0;
  for (Timeline game({.seed = "pruning"}); game.cursor() < 1000;) {
    const Judgement judgement = search_two_deep(model, pack(game.position().board));
    const Judgement thorough = search_two_deep(ThoroughModel{model}, pack(game.position().board));
    REQUIRE(judgement.depth == 2);
    for (int way = 0; way < 4; ++way) REQUIRE(judgement.values[way] <= thorough.values[way]);
    loss += 1 - present(thorough.shares()[static_cast<int>(present(judgement.best()))]);
    nodes += judgement.nodes;
    thorough_nodes += thorough.nodes;
    game.play(present(judgement.best()));
  }
  CHECK(nodes < thorough_nodes);
  CHECK(loss / 1000 < 0.0001F);
}

TEST_CASE("there is a legal best move for every size, rule set and tile, unless the game is over") {
  Dice dice(8);
  Coach coach = learnt_coach();
  for (const Rules& rules : rule_sets) {
    for (int round = 0; round < 300; ++round) {
      const Board board =
          dice.board(round % 2 == 0 ? 4 : min_size + dice.roll(6), 2 + dice.roll(22));
      const auto best = coach.judge(board, rules, {20}).best();
      REQUIRE(best.has_value() == !is_over(board, rules));
      if (best) REQUIRE(slide(board, *best, rules).moved);
    }
  }
}

TEST_CASE("the coach wins under both rule sets, with and without its network") {
  for (Coach coach : {learnt_coach(), Coach()}) {
    for (const Rules& rules : rule_sets) {
      Timeline game({.rules = rules, .seed = "win"});
      while (!game.won() && !game.over()) game.play(present(judge(coach, game, 700).best()));
      CHECK(game.won());
    }
  }
}

// The chance that the tile after this move ends the game, worked out from the rules alone.
float risk_of(const Board& board, Direction direction) {
  const Slide slid = slide(board, direction, classic);
  if (!slid.moved || slid.board.empty_count() != 1) return 0;
  Board with_two = slid.board;
  std::ranges::replace(with_two.ranks, 0, 1);
  return is_over(with_two, classic) ? 0.9F : 0;
}

TEST_CASE("a planted move that risks the game is among the five that cost most") {
  Coach coach = learnt_coach();
  int games_with_a_plant = 0;
  for (int round = 0; round < 20; ++round) {
    Timeline game({.seed = "planted " + std::to_string(round)});
    Dice dice(round);
    std::vector<float> losses;
    std::optional<float> planted;
    while (!planted && !game.over()) {
      const Board board = game.position().board;
      const Judgement judgement = judge(coach, game, 100);
      Direction played = present(judgement.best());
      const Direction whim = directions[dice.roll(4)];
      const Direction riskiest =
          std::ranges::max(directions, {}, [&](Direction way) { return risk_of(board, way); });
      const bool plant = game.cursor() > 100 && risk_of(board, riskiest) > risk_of(board, played);
      // A tenth of the other moves are random, so that the planted one has rivals.
      if (dice.roll(10) == 0 && slide(board, whim, classic).moved) played = whim;
      if (plant) played = riskiest;
      losses.push_back(1 - present(judgement.shares()[static_cast<int>(played)]));
      if (plant) planted = losses.back();
      game.play(played);
    }
    if (!planted) continue;  // it ended before any such move was on offer
    ++games_with_a_plant;
    CHECK(std::ranges::count_if(losses, [&](float loss) { return loss >= *planted; }) <= 5);
  }
  CHECK(games_with_a_plant >= 15);
}

// tests/browser/coach.spec.js counts the same nodes in wasm.
TEST_CASE("the node signature") {
  Coach coach = learnt_coach();
  std::int64_t nodes = 0;
  for (const Rules& rules : rule_sets) {
    for (const int size : {3, 4, 5}) {
      Timeline game({rules, size, default_goal(size), "nodes"});
      while (game.cursor() < 100 && !game.over()) {
        const Judgement judgement = judge(coach, game);
        nodes += judgement.nodes;
        game.play(present(judgement.best()));
      }
    }
  }
  CHECK(std::to_string(nodes) + '\n' == read_file(FIXTURES "node-signature.txt"));
}

}  // namespace
}  // namespace game
