#include <cstdlib>

#include "history/record_text.hpp"
#include "history/replay.hpp"

namespace game {
namespace {

void require(bool truth) {
  if (!truth) std::abort();
}

void open(std::string_view text) {
  Record record;
  if (parse(text, record) != Problem::none) {
    require(record == Record{});
    return;
  }
  Record again;
  require(parse(to_text(record), again) == Problem::none && again == record);
  Replay replay(record);
  if (replay.advance() != Problem::none) return;
  const Timeline& timeline = replay.timeline();
  require(timeline.record() == record);
  require(timeline.position().board.top_rank() <= max_rank);
}

}  // namespace
}  // namespace game

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string text(data, data + size);
  game::open(text);
  // Random changes never pass the check, so the input also runs with its check mended.
  text.resize(text.rfind('.') + 1);
  game::open(text + game::check_of(text));
  return 0;
}
