// The exports of andstatus's 2048: a header, and then an object of JSON for each move and each
// tile.
#include <cmath>
#include <nlohmann/json.hpp>

#include "foreign/transcript.hpp"

namespace game {
namespace {

using Json = nlohmann::json;

// Null if it is not there.
const Json& field(const Json& object, std::initializer_list<const char*> path) {
  static const Json missing;
  const Json* part = &object;
  for (const char* name : path) {
    const auto found = part->find(name);
    part = found == part->end() ? &missing : &*found;
  }
  return *part;
}

// All numbers that matter are small. Anything else is -1.
int number_of(const Json& value) {
  const double number = value.is_number() ? value.get<double>() : -1;
  return number >= 0 && number < 100 && number == std::floor(number) ? static_cast<int>(number)
                                                                     : -1;
}

std::optional<Board> board_of(const Json& pieces) {
  Board board{.size = static_cast<int>(std::sqrt(pieces.size()))};
  const bool fits = board.size >= min_size && board.size <= max_size;
  if (!pieces.is_array() || !fits || std::ssize(pieces) != board.cell_count()) return std::nullopt;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int rank = number_of(pieces[cell]);
    if (rank < 0 || rank > max_starting_rank) return std::nullopt;
    board[cell] = rank;
  }
  return board;
}

// The objects follow each other with nothing between them, which a JSON parser does not take.
// This gives the first of them, and is empty if that has no end.
std::string_view take_object(std::string_view& text) {
  int depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\')
      ++at;
    else if (text[at] == '"')
      is_in_string = !is_in_string;
    else if (!is_in_string && text[at] == '{')
      ++depth;
    else if (!is_in_string && text[at] == '}' && --depth == 0)
      return std::exchange(text, text.substr(at + 1)).substr(0, at + 1);
  }
  return {};
}

Json parsed(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

// Version 1 has its plies in the header. If that is cut, this tells how far it got.
int swipes_in(std::string_view text) {
  constexpr std::string_view mark = R"("user")";
  int count = 0;
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1))
    ++count;
  return count;
}

// A ply is half a move: the player's swipe, or the new tile.
class Plies {
 public:
  explicit Plies(int size) : transcript_({.size = size}) {}

  const Transcript& transcript() const { return transcript_; }

  Fault add(const Json& ply) {
    const Json& kind = field(ply, {ply.contains("ply") ? "ply" : "moveEnum"});
    const Json& moves = field(ply, {"moves"});
    for (const Direction way : directions) {
      if (kind == name_of(way))
        return std::exchange(swipe_, way) ? Fault::other_rules : Fault::none;
    }
    if (!moves.is_array() || moves.empty()) return Fault::damaged;
    if (kind == "load") return load(board_of(field(moves[0], {"board", "pieces"})));
    if (!kind.is_null() && kind != "place") return Fault::damaged;
    const Json& piece = field(moves[0], {"first"});
    const Placed tile{.x = number_of(field(piece, {"square", "x"})),
                      .y = number_of(field(piece, {"square", "y"})),
                      .rank = number_of(field(piece, {"piece"}))};
    const std::optional<Direction> swipe = std::exchange(swipe_, std::nullopt);
    return swipe ? transcript_.play(*swipe, tile) : transcript_.add_starting_tile(tile);
  }

  // A last swipe that has no tile yet is left out.
  bool ends_at(const Board& last) const {
    const Board& board = transcript_.board();
    return last == (swipe_ ? slide(board, *swipe_, classic).board : board);
  }

 private:
  // A game may begin from a position, but cannot jump to another.
  Fault load(const std::optional<Board>& board) {
    if (!board || board->size != transcript_.board().size) return Fault::damaged;
    if (transcript_.move_count() == 0) transcript_ = Transcript(*board);
    return *board == transcript_.board() ? Fault::none : Fault::other_rules;
  }

  Transcript transcript_;
  std::optional<Direction> swipe_;
};

}  // namespace

Reading read_andstatus(std::string_view text) {
  if (text.find("org.andstatus.game2048") == std::string_view::npos &&
      text.find("finalBoard") == std::string_view::npos)
    return {Fault::unknown_format};
  const std::string_view first = take_object(text);
  const Json header = parsed(first);
  const std::optional<Board> last = board_of(field(header, {"finalBoard", "pieces"}));
  if (first.empty()) return {Fault::cut, std::max(swipes_in(text), 1)};
  if (!last) return {Fault::damaged, 1};

  Plies plies(last->size);
  Fault fault = Fault::none;
  for (const Json& ply : field(header, {"playersMoves"})) {
    if (fault == Fault::none) fault = plies.add(ply);
  }
  while (fault == Fault::none && text.find('{') != std::string_view::npos) {
    const std::string_view ply = take_object(text);
    fault = ply.empty() ? Fault::cut : plies.add(parsed(ply));
  }
  const Transcript& transcript = plies.transcript();
  if (fault != Fault::none) return transcript.refusal(fault);
  return plies.ends_at(*last) ? transcript.finish()
                              : Reading{Fault::other_end, transcript.move_count()};
}

}  // namespace game
