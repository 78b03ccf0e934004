#pragma once

#include <optional>

#include "coach/coach.hpp"
#include "coach/reason.hpp"

namespace game {

// Where a coached game stands.
struct Watch {
  Board board;
  Rules rules = classic;
  HomeKeeper keeper{};
  Rank goal = 11;
  bool is_puzzle = false;
  std::optional<int> moves_since_warning{};
};

// Decides which swipes from one position are held back, and why. It looks no closer than it must.
class Lookout {
 public:
  Lookout(Coach& coach, const Watch& watch);

  // For the whole game, and not yet for this board, so that they are there when the opening ends.
  static Networks lacking(const Coach& coach, const Watch& watch);

  // Until the player has chosen one, only what can be proved is held back.
  bool wants_corner() const { return wants_corner_; }
  // There is none for a swipe that may pass. It has no fact if the network alone is against it.
  std::optional<Reason> warning_for(Direction way);
  // What it would play in place of a swipe that it holds back.
  Direction better_move();
  // The one good move, if each other that a player would think of is held back.
  std::optional<Direction> hard_move();

 private:
  enum class Stance : std::uint8_t { silent, proof, opinion };

  static Stance stance_for(const Watch& watch);
  const Judgement& judgement(bool at_length);
  bool is_costly(Direction way);
  float least_loss_for(Direction way) const;

  Coach& coach_;
  Watch watch_;
  Home home_;
  bool wants_corner_;
  Stance stance_;
  std::optional<Judgement> glance_;
  std::optional<Judgement> at_length_;
};

}  // namespace game
