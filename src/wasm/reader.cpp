// The readers of other apps' replays, as C functions for web/engine/foreign.ts.
#include "foreign/foreign.hpp"
#include "history/record_text.hpp"
#include "wasm/boundary.hpp"
#include "wasm/json.hpp"

namespace game {
namespace {

std::string text;
Reader read_on;

}  // namespace

void reserve_replay(int size) { text.reserve(size); }

char* extend_replay(int size) {
  text.resize(text.size() + size);
  return text.data() + text.size() - size;
}

void begin_reading() { read_on = foreign_reader(text); }

const char* advance_reading() {
  const std::optional<Reading> reading = read_on();
  if (!reading) return nullptr;
  const auto& [problem, move, rows, columns, record] = *reading;
  text = json::object({{"problem", json::of(problem)},
                       {"move", json::of(move)},
                       {"rows", json::of(rows)},
                       {"columns", json::of(columns)},
                       {"record", '"' + to_text(record) + '"'}});
  return text.c_str();
}

}  // namespace game
