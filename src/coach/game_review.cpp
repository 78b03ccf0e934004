#include "coach/game_review.hpp"

namespace game {

Networks GameReview::lacking() const {
  Networks networks;
  Board board = walk_.board();
  for (const PlayedGame::Move& move : next_moves()) {
    networks |= coach_.lacking(board);
    board = game_.after(board, move);
  }
  return networks;
}

std::vector<std::pair<Judgement, Verdict>> GameReview::judge_next() {
  std::vector<std::pair<Judgement, Verdict>> judged;
  for (const PlayedGame::Move& move : next_moves()) {
    const Board& board = walk_.board();
    judged.push_back(
        review_move(coach_, board, game_.rules, move.direction, walk_.keeper().home()));
    reviewer_.add(judged.back().second, board);
    walk_.step(game_);
  }
  return judged;
}

std::span<const PlayedGame::Move> GameReview::next_moves() const {
  constexpr std::size_t moves_at_a_time = 16;
  const auto rest = std::span(game_.moves).subspan(reviewer_.move_count());
  return rest.first(std::min(rest.size(), moves_at_a_time));
}

}  // namespace game
