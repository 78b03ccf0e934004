// The readers of other apps' replays, as C functions for web/engine/foreign.ts.
#include "foreign/foreign.hpp"
#include "history/record_text.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

namespace game {
namespace {

std::string text;

}  // namespace

char* resize_replay(int size) {
  text.resize(size);
  return text.data();
}

const char* read_replay() {
  const auto [fault, move, rows, columns, record] = read_foreign(std::move(text));
  text = json::object({{"fault", json::of(fault)},
                       {"move", json::of(move)},
                       {"rows", json::of(rows)},
                       {"columns", json::of(columns)},
                       {"record", '"' + to_text(record) + '"'}});
  return text.c_str();
}

}  // namespace game
