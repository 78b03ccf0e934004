#include <cstdlib>

#include "foreign/foreign.hpp"
#include "history/record_text.hpp"
#include "history/replay.hpp"

// Whatever a reader accepts must be a record that opens.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace game;
  const Reading reading = read_foreign(std::string(data, data + size));
  if (reading.problem != ReplayProblem::none) return 0;
  Record record;
  const bool opens = parse(to_text(reading.record), record) == Problem::none &&
                     record == reading.record && Replay(record).advance() == Problem::none;
  if (!opens) std::abort();
  return 0;
}
