#include "coach/wrong_move.hpp"

namespace game {
namespace {

bool has_failed(const PlayedGame& game, Task task) {
  Board board = game.start;
  for (const PlayedGame::Move& move : game.moves) board = game.after(board, move);
  task.moves -= static_cast<int>(game.moves.size());
  if (task.moves <= 0) return true;
  const std::optional<Judgement> chances = chances_of(task, board, game.rules);
  return chances && chances->best_value() == 0;
}

}  // namespace

std::optional<WrongMove> wrong_move_in(const PlayedGame& game, Task task) {
  if (!has_failed(game, task)) return std::nullopt;
  std::optional<WrongMove> found;
  Board board = game.start;
  for (int index = 0; index < std::ssize(game.moves); ++index, --task.moves) {
    const Direction played = game.moves[index].direction;
    const std::optional<Judgement> chances = chances_of(task, board, game.rules);
    const float loss = chances ? chances->loss_of(played) : 0;
    if (chances && (loss == 1 || (loss > 0 && !found)))
      found = {index, played,
               reason_against(board, game.rules, played, chances->ranking().front())};
    if (loss == 1) break;
    board = game.after(board, game.moves[index]);
  }
  return found;
}

}  // namespace game
