// The coach, as C functions for web/coach/wasm.ts. This module has no SDL, and runs in a worker.
#include "coach/coach.hpp"

#include <emscripten/em_macros.h>

#include <cmath>

extern "C" double now_ms();  // supplied by wasm.ts

namespace game {
namespace {

std::vector<std::uint8_t> input;
std::optional<Coach> coach;

// Read by field order in wasm.ts.
struct Answer {
  std::array<float, 4> shares;  // NaN where no tile would move
  float nodes;
};

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::uint8_t* resize_input(int size) {
  input = std::vector<std::uint8_t>(size);
  return input.data();
}

// The input is the network's file, or empty. False if it is neither.
EMSCRIPTEN_KEEPALIVE bool start() { return coach.emplace(input).has_network() || input.empty(); }

// The input is the ranks of a board. Without a time, the effort is that of autoplay.
EMSCRIPTEN_KEEPALIVE const Answer* judge(int rules, int size, double time_ms) {
  Board board{.size = size};
  std::ranges::copy(input, board.ranks.begin());
  Limits limits{.effort = playing_effort};
  if (time_ms > 0) limits = {.out_of_time = [end = now_ms() + time_ms] { return now_ms() > end; }};
  const Verdict verdict = coach->judge(board, rule_sets[rules], limits);

  static Answer answer;
  std::ranges::transform(verdict.shares(), answer.shares.begin(),
                         [](auto share) { return share.value_or(NAN); });
  answer.nodes = static_cast<float>(verdict.nodes);
  return &answer;
}

}  // extern "C"
}  // namespace game
