#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>

#include "rules/board.hpp"
#include "rules/rules.hpp"

// Every stored game is replayed through this arithmetic, so none of it may ever change. It is
// written out because std::hash and the std distributions differ between standard libraries.
namespace game {

// FNV-1a, 64 bits.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
  return hash;
}

// Output number n of SplitMix64. It has no state, so an undo cannot roll again.
constexpr std::uint64_t random_bits(std::uint64_t seed, std::uint64_t n) {
  std::uint64_t bits = seed + (n + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

// Maps the low 32 bits onto 0 .. count - 1.
constexpr int below(int count, std::uint64_t bits) {
  return static_cast<int>((bits & 0xFFFFFFFF) * count >> 32);
}

// Puts new tile number n on an empty cell, and returns that cell.
constexpr int spawn(Board& board, const Rules& rules, std::uint64_t seed, int n) {
  assert(board.empty_count() > 0);
  const std::uint64_t bits = random_bits(seed, n);
  int cell = 0;
  for (int skip = below(board.empty_count(), bits >> 32); board[cell] != 0 || skip > 0; ++cell) {
    if (board[cell] == 0) --skip;
  }
  board[cell] = below(10, bits) < rules.fours_in_ten ? 2 : 1;
  return cell;
}

}  // namespace game
