#pragma once

#include <SDL.h>

#include <array>
#include <memory>

#include "sdl/tile_image.hpp"
#include "view/animation.hpp"
#include "view/palette.hpp"

namespace game {

// An SDL window that shows draw lists on a clear ground. SDL's state is global: have one screen at
// a time.
class Screen {
 public:
  enum class Backend : std::uint8_t { gpu, software };

  // Null if SDL cannot draw that way.
  static std::unique_ptr<Screen> open(Backend backend, const Typeface& typeface);
  explicit Screen(const Typeface& typeface) : typeface_(typeface) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  // In device pixels: under SDL's own high-DPI mode the software renderer fills only a corner.
  void resize(int width, int height);
  void draw(const DrawList& list, int tile_side, const Palette& palette);
  // Tiles are painted anew.
  void set_faces(FacePainter paint_face);
  SDL_Renderer* renderer() const { return renderer_; }

 private:
  SDL_Texture* texture_of(Rank rank);
  void drop_textures();

  Typeface typeface_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  bool gpu_ = false;
  FacePainter paint_face_ = nullptr;
  // Each tile is painted once for a size and a palette, when it is first seen.
  std::array<SDL_Texture*, max_rank + 1> textures_{};
  int tile_side_ = 0;
  Palette palette_{};
};

}  // namespace game
