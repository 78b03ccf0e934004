#include "coach/coach.hpp"

#include "coach/learnt_model.hpp"
#include "coach/plain_model.hpp"
#include "learnt_coach.hpp"

namespace game {
namespace {

Judgement judge(Coach& coach, const Timeline& game, int effort = playing_effort) {
  return coach.judge_for_itself(game.position().board, game.setup().rules, {effort});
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

TEST_CASE("a trained coach judges with its networks, and by default as for a hint") {
  Coach coach = Coach::trained();
  const Board board = board_of("2 2", 4);
  const Judgement judgement = coach.judge(board, classic, {});
  CHECK(judgement.is_learnt);
  CHECK(judgement.nodes == coach.judge(board, classic, {hint_effort}).nodes);
}

TEST_CASE("there is no coach without networks, unless that is asked for") {
  static_assert(!std::is_default_constructible_v<Coach>);
  CHECK_THROWS_WITH(Coach::trained("nowhere"), "cannot read nowhere/corner.bin");
}

TEST_CASE("an ordinary player needs one small network, and an expert or autoplay the large ones") {
  const Coach unlearnt = Coach::untrained();
  CHECK(names_of(unlearnt.lacking(board_of("2048 512"))) == "corner");
  CHECK(names_of(unlearnt.lacking(board_of("2048 1024"))) == "endgame 4x4");
  CHECK(names_of(unlearnt.lacking_for_itself(board_of("2"))) == "endgame 4x4");
  CHECK(names_of(unlearnt.lacking(board_of("2", 3))) == "3x3");
  CHECK(unlearnt.lacking(board_of("2", 5)).none());
}

TEST_CASE("a network is lacking until it is learnt whole, or done without") {
  Coach some = Coach::untrained();
  CHECK_FALSE(some.learn(0, std::vector<std::uint8_t>(9)));
  CHECK(some.lacking(board_of("2")).any());
  CHECK(some.learn(0, network_file("corner")));
  CHECK(some.lacking(board_of("2")).none());
  some.do_without(3);
  CHECK(some.lacking(board_of("2", 3)).none());
}

TEST_CASE("the search agrees with plain expectimax, also after it was cut short") {
  Dice dice(7);
  Coach coach = Coach::untrained();
  for (int round = 0; round < 40; ++round) {
    const Board board = dice.board(3, 6);
    coach.judge_for_itself(board, single, {.out_of_time = [] { return true; }});
    const Judgement judgement =
        coach.judge_for_itself(board, single, {static_cast<int>(8 * PlainModel::node_cost)});
    for (int way = 0; way < 4; ++way) {
      const Slide slid = slide(board, directions[way], single);
      REQUIRE(judgement.values[way].has_value() == slid.moved);
      if (slid.moved)
        CHECK(present(judgement.values[way]) == plain_value(slid.board, judgement.depth));
    }
  }
}

struct ThoroughModel : LearntModel<Usual> {
  static constexpr float worth_a_search = 0;
};

template <typename Model>
Judgement search_two_deep(const Model& model, Packed board) {
  const auto search = [&](std::int64_t effort) {
    return Search(model, classic, {effort}).run(board);
  };
  return search(search(5).nodes + 1);  // 5 is just enough to go one deep
}

TEST_CASE("leaving out the moves that look bad saves nodes, and costs under 0.01% a move") {
  const RowTables rows(classic, 4);
  const Network network(network_file("4x4"));
  const LearntModel<Usual> model{rows, network};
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
  Coach coach = Coach::trained();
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
  for (Coach coach : {Coach::trained(), Coach::untrained()}) {
    for (const Rules& rules : rule_sets) {
      Timeline game({.rules = rules, .seed = "win"});
      while (!game.won() && !game.over()) game.play(present(judge(coach, game, 700).best()));
      CHECK(game.won());
    }
  }
}

TEST_CASE("a fixed effort gives the same answer, whatever was asked before") {
  Coach coach = Coach::trained();
  for (const Board& board : {board_of("2 4 8 16 / 0 2 4 64"), board_of("2 4 8 / 0 2", 3)}) {
    const Judgement first = coach.judge(board, classic, {playing_effort});
    coach.judge(board, classic, {hint_effort});
    CHECK(coach.judge(board, classic, {playing_effort}).values == first.values);
  }
}

TEST_CASE("the same effort searches longer among many big tiles") {
  Coach coach = Coach::trained();
  const auto nodes = [&](const char* tiles) {
    return coach.judge_for_itself(board_of(tiles), classic, {playing_effort}).nodes;
  };
  CHECK(nodes("8192 4096 2048 1024 / 0 128 256 512 / 2") >
        4 * nodes("256 128 64 32 / 0 4 8 16 / 2"));
}

TEST_CASE("a person gets autoplay's advice only on 3x3 and on an expert's board") {
  Coach coach = Coach::trained();
  const auto agree = [&](const Board& board) {
    return coach.judge(board, classic, {hint_effort}).values ==
           coach.judge_for_itself(board, classic, {hint_effort}).values;
  };
  // These boards are seen as they lie, since their home is at the top left.
  CHECK(agree(board_of("64 8 2 / 4", 3)));
  CHECK(agree(board_of("4096 512 8 2 / 4")));
  CHECK_FALSE(agree(board_of("2048 512 8 2 / 4")));
}

TEST_CASE("without the network for ordinary boards, the large one serves") {
  Coach coach = Coach::untrained();
  REQUIRE(coach.learn(2, network_file("4x4")));
  CHECK(coach.judge(board_of("2 2"), classic, {1}).is_learnt);
}

TEST_CASE("networks serve 3x3 and 4x4, and rules of thumb the rest") {
  Coach coach = Coach::trained();
  CHECK(coach.judge(board_of("2 2", 3), classic, {1}).is_learnt);
  CHECK(coach.judge(board_of("2 2", 4), single, {1}).is_learnt);
  CHECK_FALSE(coach.judge(board_of("2 2", 5), classic, {1}).is_learnt);
  CHECK_FALSE(coach.judge(board_of("4096 2", 3), classic, {1}).is_learnt);
  CHECK_FALSE(Coach::untrained().judge(board_of("2 2", 4), classic, {1}).is_learnt);
}

int endgames_won(Coach& coach, const Board& board, int games) {
  int wins = 0;
  while (games-- > 0) {
    Timeline game({.goal = 15, .seed = std::to_string(games), .board = board});
    while (!game.won() && !game.over()) game.play(present(judge(coach, game, 300).best()));
    wins += game.won() ? 1 : 0;
  }
  return wins;
}

TEST_CASE("an endgame's hint agrees with a published table") {
  const Board board = board_of("0 2 2 8 / 4 64 128 256 / 16 512 16384 2048 / 32 1024 8192 4096");
  CHECK(Coach::trained().judge(board, classic, {hint_effort}).best() == Direction::up);
}

// With the top two rows kept in place, the exact chances of the next 128 are 78.29% for right, and
// 78.27% for up and for left.
TEST_CASE("an endgame that is too close to call is seen so, and mostly won") {
  Coach coach = Coach::trained();
  const Board board = board_of("16384 4096 1024 256 / 8192 2048 512 128 / 2 2 2 4 / 0 0 2 2");
  const Judgement judgement = coach.judge(board, classic, {hint_effort});
  CHECK(judgement.best() == Direction::right);
  CHECK(judgement.loss_of(Direction::up) < 0.001F);
  CHECK(judgement.loss_of(Direction::down) > 0.5F);
  CHECK(endgames_won(coach, board, 20) >= 12);
}

TEST_CASE("the endgame begins when a 512 is all that the 2048 lacks") {
  CHECK(Endgame::packed(board_of("16384 8192 4096 1024 / 2 0 0 512")));
  CHECK_FALSE(Endgame::packed(board_of("16384 8192 4096 1024 / 2 0 128 256")));
  CHECK_FALSE(Endgame::packed(board_of("16384 8192 2048 1024 / 2 0 0 512")));
}

TEST_CASE("the endgame's network sees the same board in any order of the walls") {
  const auto seen = [](const char* tiles) { return Endgame::by_roles(pack(board_of(tiles))); };
  CHECK(seen("16384 8192 4096 2 / 2048 1024") == seen("2048 16384 8192 2 / 4096 1024"));
  CHECK(seen("16384 8192 4096 2 / 2048 1024 512") == seen("8192 16384 2048 2 / 4096 512 1024"));
  CHECK(seen("16384 8192 4096 2 / 2048 512") != seen("16384 8192 4096 2 / 512 2048"));  // a gap
  CHECK(seen("16384 8192 4096 4096") != seen("8192 16384 4096 4096"));  // now the order matters
}

TEST_CASE("the coach makes 32768 from a block, in any order of its tiles") {
  Coach coach = Coach::trained();
  for (const char* block :
       {"16384 8192 4096 2 / 2048 1024 512", "16384 4096 1024 2 / 8192 2048 512",
        "16384 8192 4096 2 / 512 1024 2048", "8192 16384 2048 2 / 4096 512 1024"}) {
    CHECK(endgames_won(coach, board_of(block), 12) >= 4);
  }
}

TEST_CASE("the last merge is not put off") {
  Coach coach = Coach::trained();
  const Board board = board_of("16384 16384 0 0 / 2 0 0 0 / 0 4");
  const Direction best = present(coach.judge(board, classic, {hint_effort}).best());
  CHECK(slide(board, best, classic).board.top_rank() == 15);
}

// tests/node/coach.test.js counts the same nodes in wasm.
TEST_CASE("the node signature") {
  Coach coach = Coach::trained();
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
