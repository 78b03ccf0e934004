// The search for a puzzle's solution, as C functions for web/builder.
#include "history/record_text.hpp"
#include "history/solution.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

namespace game {
namespace {

std::string text;

}  // namespace

char* resize_puzzle(int size) {
  text.resize(size);
  return text.data();
}

const char* solve_puzzle(int move_limit) {
  Record record;
  if (parse(text, record) != Problem::none) return nullptr;
  const auto [way, tried_all] = solve(record.setup, move_limit);
  text = json::object({{"way", way ? json::of(*way) : "null"}, {"triedAll", json::of(tried_all)}});
  return text.c_str();
}

}  // namespace game
