// Usage: bot [SEED]. Plays a game by the coach's hints until it is won, and prints the board.
#include <exception>
#include <iomanip>
#include <iostream>

#include "coach/coach.hpp"
#include "history/timeline.hpp"

namespace {

void print(const game::Board& board) {
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    std::cout << std::setw(6) << game::face_value(board[cell]);
    if ((cell + 1) % board.size == 0) std::cout << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) try {
  game::Timeline timeline({.seed = count > 1 ? arguments[1] : "bot"});
  game::Coach coach = game::Coach::trained();
  while (const auto move = coach.judge(timeline.position().board, game::classic).best()) {
    timeline.play(*move);
    if (timeline.won()) break;
  }
  print(timeline.position().board);
  std::cout << (timeline.won() ? "Won" : "Lost") << " with " << timeline.position().score
            << " points in " << timeline.cursor() << " moves.\n";
} catch (const std::exception& error) {
  std::cerr << "bot: " << error.what() << '\n';
  return 1;
}
