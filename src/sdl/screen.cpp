#include "sdl/screen.hpp"

namespace game {

std::unique_ptr<Screen> Screen::open(Backend backend, const Typeface& typeface) {
  const bool gpu = backend == Backend::gpu;
  auto screen = std::make_unique<Screen>(typeface);
  if (SDL_VideoInit(nullptr) != 0) return nullptr;
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // or each swipe would count twice
  screen->gpu_ = gpu;
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // Any title would replace that of the page.
  screen->window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, gpu ? SDL_WINDOW_OPENGL : 0);
  screen->renderer_ = SDL_CreateRenderer(screen->window_, -1,
                                         gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE);
  if (screen->renderer_ == nullptr) return nullptr;
  return screen;
}

Screen::~Screen() {
  if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);  // and its textures
  SDL_VideoQuit();
}

void Screen::resize(int width, int height) {
  SDL_SetWindowSize(window_, std::max(width, 1), std::max(height, 1));
  SDL_FlushEvent(SDL_WINDOWEVENT);  // the renderer has seen them, and nothing reads the queue
}

void Screen::draw(const DrawList& list, int tile_side, const Palette& palette) {
  if (tile_side != tile_side_ || palette != palette_) drop_textures();
  tile_side_ = tile_side;
  palette_ = palette;

  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
  SDL_RenderClear(renderer_);
  for (const auto& [rank, square] : list) {
    const SDL_Rect target{square.x, square.y, square.side, square.side};
    SDL_RenderCopy(renderer_, texture_of(rank), nullptr, &target);
  }
  SDL_RenderPresent(renderer_);
}

void Screen::set_faces(FacePainter paint_face) {
  paint_face_ = paint_face;
  drop_textures();
}

SDL_Texture* Screen::texture_of(Rank rank) {
  SDL_Texture*& texture = textures_[rank];
  if (texture == nullptr) {
    auto pixels = tile_image(rank, tile_side_, palette_, typeface_, paint_face_);
    // Each renderer gets the order of channels that it takes without converting.
    if (gpu_) {
      for (Color& pixel : pixels) std::swap(pixel.red, pixel.blue);
    }
    const Uint32 format = gpu_ ? SDL_PIXELFORMAT_BGRA32 : SDL_PIXELFORMAT_RGBA32;
    texture =
        SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STATIC, tile_side_, tile_side_);
    SDL_UpdateTexture(texture, nullptr, pixels.data(), tile_side_ * int{sizeof(Color)});
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, gpu_ ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  }
  return texture;
}

void Screen::drop_textures() {
  for (SDL_Texture*& texture : textures_) {
    if (texture != nullptr) SDL_DestroyTexture(texture);
    texture = nullptr;
  }
}

}  // namespace game
