#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "coach/packed.hpp"

// An n-tuple network: it guesses the points still to come after a slide, as a sum of learnt weights
// for what lies in four shapes of six cells, in each of the board's eight orientations.
//
//   A A A A    . . . .    A A b .    . . . .      The four cells A select a base weight, which is
//   b b . .    A A A A    A A b .    A A b .      always there. With the two cells b they select a
//   . . . .    b b . .    . . . .    A A b .      correction, and only the corrections that matter
//   . . . .    . . . .    . . . .    . . . .      are kept. That is what makes it small.
namespace game {

constexpr int shape_count = 4;
constexpr int base_count = shape_count << 16;
constexpr int page_size = 256;  // the corrections of one base

// Each is base * page_size + correction.
using Features = std::array<std::uint32_t, std::size_t{8} * shape_count>;

inline Features features_of(Packed board) {
  const Packed turned = transposed(board);
  const std::array<Packed, 4> views{board, turned, mirrored(board), mirrored(turned)};
  Features features;
  auto* next = features.data();
  for (const Packed view : views) {
    for (const Packed oriented : {view, upside_down(view)}) {
      for (std::uint32_t row = 0; row < 2; ++row) {
        const auto cells = static_cast<std::uint32_t>(oriented >> 16 * row);
        *next++ = row << 24 | (cells & 0xFFFF) << 8 | (cells >> 16 & 0xFF);
        const std::uint32_t square = (cells & 0xFF0000) | (cells & 0xFF) << 8;
        *next++ = (row + 2) << 24 | square | (cells >> 8 & 0xF) | (cells >> 20 & 0xF0);
      }
    }
  }
  return features;
}

class Network {
 public:
  static constexpr float base_unit = 32;  // points
  static constexpr int units_per_correction = 5;

  // Reads what `encode` wrote.
  explicit Network(std::span<const std::uint8_t> file);
  // False if the file was cut short, or is no network.
  bool is_whole() const { return whole_; }
  // Takes all bases and all corrections, in their units.
  static std::vector<std::uint8_t> encode(std::span<const std::int16_t> bases,
                                          std::span<const std::int8_t> corrections);

  float points_to_come(Packed board) const {
    int bases = 0;
    int corrections = 0;
    for (const std::uint32_t feature : features_of(board)) {
      const Base base = bases_[feature / page_size];
      bases += base.weight;
      corrections +=
          pages_[(first_page_[feature >> 24] + base.page) * page_size + feature % page_size];
    }
    return base_unit * static_cast<float>(bases + units_per_correction * corrections);
  }

 private:
  struct Base {
    std::int16_t weight;
    std::uint16_t page;  // counted within its shape; page 0 is all zeros
  };

  bool whole_ = false;
  std::vector<Base> bases_;
  std::array<std::uint32_t, shape_count> first_page_{};
  std::vector<std::int8_t> pages_;
};

}  // namespace game
