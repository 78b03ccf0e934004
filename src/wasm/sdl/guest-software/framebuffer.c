// Shows the software renderer's picture. SDL's own framebuffer is opaque, and would hide the page.
#include <emscripten/em_js.h>

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

EM_JS(void, show_pixels, (const void* pixels, int width, int height), { Module["showPixels"](pixels, width, height); })

void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window* window) {
  SDL_WindowData* data = window->driverdata;
  SDL_FreeSurface(data->surface);
  data->surface = NULL;
}

int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window* window, Uint32* format, void** pixels,
                                       int* pitch) {
  Emscripten_DestroyWindowFramebuffer(_this, window);
  *format = SDL_PIXELFORMAT_RGBA32;
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, window->w, window->h, 32, *format);
  if (surface == NULL) return -1;
  ((SDL_WindowData*)window->driverdata)->surface = surface;
  *pixels = surface->pixels;
  *pitch = surface->pitch;
  return 0;
}

// Blending onto clear pixels has multiplied their colours by their alpha, which a canvas does not
// expect.
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window* window, const SDL_Rect* rects,
                                       int count) {
  const SDL_Surface* surface = ((SDL_WindowData*)window->driverdata)->surface;
  SDL_Color* pixel = surface->pixels;
  for (int left = surface->w * surface->h; left > 0; --left, ++pixel) {
    if (pixel->a == 0 || pixel->a == 255) continue;
    pixel->r = SDL_min(255 * pixel->r / pixel->a, 255);
    pixel->g = SDL_min(255 * pixel->g / pixel->a, 255);
    pixel->b = SDL_min(255 * pixel->b / pixel->a, 255);
  }
  show_pixels(surface->pixels, surface->w, surface->h);
  return 0;
}
