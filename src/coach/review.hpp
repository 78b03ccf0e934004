#pragma once

#include <span>
#include <vector>

#include "coach/coach.hpp"
#include "coach/reason.hpp"

// From a judgement to what a player is told. docs/coach.md explains the figures.
namespace game {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

constexpr std::string_view name_of(Grade grade) {
  switch (grade) {
    case Grade::best: return "best";
    case Grade::good: return "good";
    case Grade::inaccuracy: return "inaccuracy";
    case Grade::mistake: return "mistake";
    case Grade::blunder: return "blunder";
  }
  return {};
}

// What the coach makes of a move that was played.
struct Verdict {
  Direction played = Direction::up;
  Direction best = Direction::up;  // the played one, if none is better
  float loss = 0;                  // as a share of the best move's worth
  float worst_loss = 0;            // of all moves on offer
  // What the grade is for. That is the loss, but with rules of thumb only a proven risk.
  float cost = 0;
  Grade grade = Grade::best;
  // If every other move is a blunder: the cost of the least bad one. Otherwise 0.
  float merit = 0;
  bool is_learnt = true;
  Reason reason{};  // against the played move, or for one of merit against the next best
};

Verdict verdict_on(const Board& board, const Rules& rules, Direction played,
                   const Judgement& judgement);

// Judges a move at a glance. Before it blames or praises, it judges again exactly as a hint does.
std::pair<Judgement, Verdict> review_move(Coach& coach, const Board& board, const Rules& rules,
                                          Direction played);

// What the verdicts on a game add up to.
struct Report {
  std::optional<float> accuracy{};  // of the moves that a network judged
  std::vector<float> course{0};     // the costs so far, at the start and after each move
  std::vector<int> moments{};       // indices of the costliest moves and the best finds, in order
};

Report report_on(std::span<const Verdict> verdicts);

}  // namespace game
