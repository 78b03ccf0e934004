#pragma once

#include <vector>

#include "coach/lessons.hpp"
#include "coach/verdict.hpp"

namespace game {

// How many moves have each grade.
using Tally = std::array<int, static_cast<int>(Grade::blunder) + 1>;

// What the verdicts on a game add up to. A move is given by its index.
struct Report {
  struct End {
    Ending ending = Ending::unfinished;
    Cells cells{};  // on the last board
    Rank tile = 0;
    Rank other_tile = 0;
    std::optional<int> move{};  // where it went wrong, if that is known
  };
  struct Count {
    Habit habit;
    int times = 0;
    float weight = 0;
    int example = 0;  // its costliest move
  };
  struct Praise {
    Strength strength = Strength::none;
    int figure = 0;  // a percentage of the moves, or a count of them
  };

  std::optional<float> accuracy{};  // of the moves that a network judged
  Tally tally{};
  std::vector<int> below_good{};
  std::vector<float> course{};  // the costs so far, at even steps from the start to the end
  std::vector<int> moments{};   // the turning points, in order
  std::vector<Count> habits{};  // the weightiest first
  std::vector<int> slips{};     // how often each habit's flaws came, also if only once
  End end{};
  Praise praise{};
};

// Takes in a game move by move. It keeps only the moves with a flaw, so a game can be of any
// length.
class Reviewer {
 public:
  Reviewer(Coach& coach, const Rules& rules) : coach_(coach), rules_(rules) {}

  // The board is the one before the move, and matters only if the move has a flaw.
  void add(const Verdict& verdict, const Board& board);
  // `was_helped` if any of the moves may be the coach's own.
  Report report(const Board& last_board, bool was_helped) const;
  int move_count() const { return static_cast<int>(course_.size()) - 1; }

 private:
  struct Flawed {
    int index;
    Verdict verdict;
    Board board;
  };

  std::vector<float> course() const;
  std::vector<int> moments() const;
  std::optional<Report::Count> count_of(Habit habit) const;
  std::vector<Report::Count> habits() const;
  std::vector<int> slips() const;
  Report::End end(const Board& last_board) const;
  Report::Praise praise(bool was_helped) const;

  Coach& coach_;
  Rules rules_;
  std::vector<Flawed> flawed_;  // the costliest first
  Tally tally_{};
  std::vector<int> below_good_;
  std::vector<float> course_{0};  // at the start, and after each move
  // Over the moves that a network judged, and where there was a choice.
  double places_ = 0;
  int choices_ = 0;
  int finds_ = 0;
  // Of the moves before which the top tile was in a corner.
  int cornered_ = 0;
  int last_cornered_ = 0;
};

}  // namespace game
