// Of SDL's blending loops, keeps the one for a tile on the canvas. Null means its general one.
#define SDL_CalculateBlitA choose_among_all_loops
#include "video/SDL_blit_A.c"  // NOLINT(bugprone-suspicious-include)
#undef SDL_CalculateBlitA

SDL_BlitFunc SDL_CalculateBlitA(SDL_Surface* tile) {
  const SDL_BlitMap* map = tile->map;
  const int usual = tile->format->format == SDL_PIXELFORMAT_RGBA32 &&
                    map->dst->format->format == SDL_PIXELFORMAT_RGBA32 &&
                    (map->info.flags & ~SDL_COPY_RLE_MASK) == SDL_COPY_BLEND;
  return usual ? BlitRGBtoRGBPixelAlpha : NULL;
}
