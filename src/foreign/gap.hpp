#pragma once

#include <vector>

#include "foreign/transcript.hpp"

namespace game {

// A tile where it stood before a move, as a replay states it.
using Movers = std::vector<Placed>;

// Whether the board has those tiles, and no other would move. A replay need not state any.
bool agrees(const Board& board, Direction direction, const Movers& movers);

// A new tile is missing from a replay. This holds each way in which the game can have gone since
// then, until the moves that follow leave only one.
class Gap {
 public:
  struct Move {
    Direction direction;
    Placed tile;
  };

  explicit Gap(const Board& before) : guesses_{{before}} {}

  // Without a tile, each that can come is tried.
  void play(Direction direction, std::optional<Placed> tile);
  void keep_if(const std::function<bool(const Board&)>& fits);

  bool is_hopeless() const;
  // The moves since the gap began, once there is no doubt of them.
  const std::vector<Move>* moves() const;

 private:
  struct Guess {
    Board board;
    std::vector<Move> moves{};
  };

  std::vector<Guess> guesses_;
};

}  // namespace game
