#include "foreign/gap.hpp"

namespace game {
namespace {

// A real gap is closed by the next few moves. These bound the work on one that never is.
constexpr std::size_t most_guesses = 1000;
constexpr std::size_t most_moves = 100;

}  // namespace

bool agrees(const Board& board, Direction direction, const Movers& movers) {
  if (movers.empty()) return true;
  Board others = board;
  for (const Placed& tile : movers) {
    if (!tile.is_on(board) || board[tile.cell_on(board)] != tile.rank) return false;
    others[tile.cell_on(board)] = 0;
  }
  const Slide slid = slide(board, direction, classic);
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (others[cell] != 0 && slid.destination[cell] != cell) return false;
  }
  return true;
}

void Gap::play(Direction direction, std::optional<Placed> tile) {
  std::vector<Guess> next;
  for (const Guess& guess : guesses_) {
    const Slide slid = slide(guess.board, direction, classic);
    for (int cell = 0; slid.moved && cell < slid.board.cell_count(); ++cell) {
      for (const int rank : {1, 2}) {
        const Placed guessed{cell % slid.board.size, cell / slid.board.size, rank};
        if (slid.board[cell] != 0 || tile.value_or(guessed) != guessed) continue;
        Guess& longer = next.emplace_back(Guess{slid.board, guess.moves});
        longer.board[cell] = rank;
        longer.moves.push_back({direction, guessed});
      }
    }
  }
  guesses_ = std::move(next);
}

void Gap::keep_if(const std::function<bool(const Board&)>& fits) {
  std::erase_if(guesses_, [&](const Guess& guess) { return !fits(guess.board); });
}

bool Gap::is_hopeless() const {
  return guesses_.empty() || guesses_.size() > most_guesses ||
         guesses_[0].moves.size() > most_moves;
}

const std::vector<Gap::Move>* Gap::moves() const {
  return guesses_.size() == 1 ? &guesses_[0].moves : nullptr;
}

}  // namespace game
