#include "coach/packed.hpp"

#include "rules/slide.hpp"

namespace game {

RowTables::RowTables(const Rules& rules, int size) {
  for (int cells = 0; cells < 1 << 4 * size; ++cells) {
    Board board{.size = size};
    for (int cell = 0; cell < size; ++cell) board[cell] = cells >> 4 * cell & 15;
    const auto row_after = [&](Direction direction) {
      const Slide slid = slide(board, direction, rules);
      // A row that would overflow stands still. The coach packs no board that can get there.
      if (slid.board.top_rank() > 15) return Row{static_cast<std::uint16_t>(cells), 0};
      return Row{static_cast<std::uint16_t>(pack(slid.board)),
                 static_cast<std::uint16_t>(slid.points / 4)};
    };
    left_.push_back(row_after(Direction::left));
    right_.push_back(row_after(Direction::right));
  }
}

}  // namespace game
