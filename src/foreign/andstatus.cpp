// The exports of andstatus's 2048: a header, and then an object of JSON for each move and each
// tile.
#include <cmath>
#include <nlohmann/json.hpp>

#include "foreign/transcript.hpp"

namespace game {
namespace {

using Json = nlohmann::json;

// Far more than a ply takes, or a header without its plies.
constexpr std::size_t longest_object = 1'000'000;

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

std::string_view take(std::string_view& text, std::size_t length) {
  return std::exchange(text, text.substr(length)).substr(0, length);
}

// The objects follow each other with nothing between them, which a JSON parser does not take.
// This gives the first of them, and is empty if that has no end. One that is too long is cut short.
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
      return take(text, at + 1);
    if (at >= longest_object) return take(text, longest_object);
  }
  return {};
}

Json parsed(std::string_view text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

// The text from the value of that field on. It is empty if the field is not there.
std::string_view from_value(std::string_view text, std::string_view quoted_name) {
  const std::size_t colon = text.find(':', text.find(quoted_name));
  return colon == std::string_view::npos ? "" : text.substr(colon + 1);
}

// A ply is half a move: the player's swipe, or the new tile.
class Plies {
 public:
  explicit Plies(int size) : transcript_({.size = size}) {}

  const Transcript& transcript() const { return transcript_; }

  ReplayProblem add(const Json& ply) {
    const Json& kind = field(ply, {ply.contains("ply") ? "ply" : "moveEnum"});
    const Json& moves = field(ply, {"moves"});
    for (const Direction way : directions) {
      if (kind == name_of(way))
        return std::exchange(swipe_, way) ? ReplayProblem::other_rules : ReplayProblem::none;
    }
    if (!moves.is_array() || moves.empty()) return ReplayProblem::damaged;
    if (kind == "load") return load(board_of(field(moves[0], {"board", "pieces"})));
    if (!kind.is_null() && kind != "place") return ReplayProblem::damaged;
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
  ReplayProblem load(const std::optional<Board>& board) {
    if (!board || board->size != transcript_.board().size) return ReplayProblem::damaged;
    if (transcript_.move_count() == 0) transcript_ = Transcript(*board);
    return *board == transcript_.board() ? ReplayProblem::none : ReplayProblem::other_rules;
  }

  Transcript transcript_;
  std::optional<Direction> swipe_;
};

// Reads one ply at each call. They stand in a list that has to be closed, or else up to the end.
Reader plies_reader(std::string_view text, bool is_list, const Board& last) {
  return [=, plies = Plies(last.size)]() mutable -> std::optional<Reading> {
    const Transcript& transcript = plies.transcript();
    const std::size_t next = text.find_first_of(is_list ? "{]" : "{");
    if (next == std::string_view::npos && is_list) return transcript.refusal(ReplayProblem::cut);
    if (next == std::string_view::npos || text[next] == ']') {
      return plies.ends_at(last) ? transcript.finish()
                                 : Reading{ReplayProblem::other_end, transcript.move_count()};
    }
    if (is_list) text.remove_prefix(next);
    const std::string_view ply = take_object(text);
    const ReplayProblem problem = ply.empty() ? ReplayProblem::cut : plies.add(parsed(ply));
    return problem == ReplayProblem::none ? std::nullopt
                                          : std::optional(transcript.refusal(problem));
  };
}

}  // namespace

// Version 1 has its plies in a list in the header, so the header is never parsed whole.
Reader andstatus_reader(std::string_view text) {
  const std::string_view opening = text.substr(0, longest_object);
  std::string_view from_board = from_value(text, R"("finalBoard")");
  if (from_board.empty() && opening.find("org.andstatus.game2048") == std::string_view::npos)
    return refusing({ReplayProblem::unknown_format});
  const std::optional<Board> last = board_of(field(parsed(take_object(from_board)), {"pieces"}));

  constexpr std::string_view list = R"("playersMoves")";
  const bool has_list = opening.find(list) != std::string_view::npos;
  if (has_list && last) return plies_reader(from_value(text, list), true, *last);
  if (take_object(text).empty()) return refusing({ReplayProblem::cut, 1});
  return last ? plies_reader(text, false, *last) : refusing({ReplayProblem::damaged, 1});
}

}  // namespace game
