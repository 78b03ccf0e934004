#include "coach/network.hpp"

#include <algorithm>
#include <bit>
#include <utility>

// The file is a stream of Exp-Golomb numbers: the count of pages, then for each base in use the gap
// before it, its weight, the count of its corrections, and for each of those its gap and its value,
// which is never 0.
namespace game {
namespace {

// How many low bits of each kind of number are written plainly.
constexpr int count_order = 0;
constexpr int base_order = 6;
constexpr int weight_order = 3;
// The fewer corrections a page has, the further apart they lie.
constexpr int gap_order(unsigned count) {
  return std::max(5 - static_cast<int>(std::bit_width(count)), 0);
}

constexpr unsigned zigzag(int value) { return value < 0 ? -2 * value - 1 : 2 * value; }
constexpr int unzigzag(unsigned code) {
  return static_cast<int>(code >> 1) ^ -static_cast<int>(code & 1);
}

struct Writer {
  std::vector<std::uint8_t> bytes;
  std::size_t bits = 0;

  void put(unsigned value, int order) {
    const std::uint64_t code = value + (1U << order);
    for (int bit = 2 * static_cast<int>(std::bit_width(code)) - order - 2; bit >= 0;
         --bit, ++bits) {
      if (bits % 8 == 0) bytes.push_back(0);
      bytes.back() |= (code >> bit & 1) << (7 - bits % 8);
    }
  }
};

// Past the end it reads zeros as numbers, so no file makes it leave its bytes.
struct Reader {
  std::span<const std::uint8_t> bytes;
  std::size_t bits = 0;
  bool overran = false;

  unsigned take(int order) {
    overran = bits / 8 + 8 > bytes.size();
    if (overran) return 0;
    std::uint64_t window = 0;
    for (const std::uint8_t byte : bytes.subspan(bits / 8, 8)) window = window << 8 | byte;
    window <<= bits % 8;
    const int length = 2 * std::min(std::countl_zero(window), 20) + order + 1;
    bits += length;
    return static_cast<unsigned>(window >> (64 - length)) - (1U << order);
  }
};

}  // namespace

Network::Network(std::span<const std::uint8_t> file) : bases_(base_count) {
  Reader reader{file};
  // A page takes more than a byte of the file, so a damaged count asks for little memory.
  const std::size_t page_count = std::min<std::size_t>(reader.take(count_order), file.size());
  pages_.reserve(page_size * (std::min<std::size_t>(page_count, base_count) + shape_count));
  const auto add_page = [this] {
    pages_.resize(pages_.size() + page_size);
    return static_cast<std::uint32_t>(pages_.size() / page_size - 1);
  };
  for (unsigned index = 0, unused = reader.take(count_order); index < base_count; ++index) {
    if (index % 0x10000 == 0) first_page_[index >> 16] = add_page();
    if (unused-- > 0) continue;
    bases_[index].weight = static_cast<std::int16_t>(unzigzag(reader.take(base_order)));
    const unsigned count = std::min<unsigned>(reader.take(count_order), page_size);
    const std::uint32_t page = count > 0 ? add_page() : first_page_[index >> 16];
    bases_[index].page = static_cast<std::uint16_t>(page - first_page_[index >> 16]);
    for (unsigned taken = 0, at = 0; taken < count; ++taken, ++at) {
      at += reader.take(gap_order(count));
      pages_[page * page_size + at % page_size] =
          static_cast<std::int8_t>(unzigzag(reader.take(weight_order) + 1));
    }
    unused = reader.take(count_order);
  }
  whole_ = !reader.overran && (reader.bits + 7) / 8 + 8 == file.size();
}

std::vector<std::uint8_t> Network::encode(std::span<const std::int16_t> bases,
                                          std::span<const std::int8_t> corrections) {
  const auto page_of = [&](std::size_t base) {
    return corrections.subspan(base * page_size, page_size);
  };
  const auto count_of = [&](int base) { return page_size - std::ranges::count(page_of(base), 0); };
  unsigned pages = 0;
  for (int base = 0; base < base_count; ++base) pages += count_of(base) > 0 ? 1 : 0;

  Writer writer;
  writer.put(pages, count_order);
  unsigned unused = 0;
  for (int base = 0; base < base_count; ++base) {
    if (bases[base] == 0 && count_of(base) == 0) {
      ++unused;
      continue;
    }
    writer.put(std::exchange(unused, 0), count_order);
    writer.put(zigzag(bases[base]), base_order);
    const auto count = static_cast<unsigned>(count_of(base));
    writer.put(count, count_order);
    unsigned gap = 0;
    for (const std::int8_t correction : page_of(base)) {
      ++gap;
      if (correction == 0) continue;
      writer.put(gap - 1, gap_order(count));
      writer.put(zigzag(correction) - 1, weight_order);
      gap = 0;
    }
  }
  writer.put(unused, count_order);
  writer.bytes.resize(writer.bytes.size() + 8);  // the reader looks eight bytes ahead
  return writer.bytes;
}

}  // namespace game
