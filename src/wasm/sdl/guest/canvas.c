// An SDL render driver for the browser's 2D canvas. It does what src/sdl/screen.cpp asks for and no
// more: it fills textures, copies them whole, and erases rectangles. A texture is a canvas too.
#include <emscripten/em_js.h>

#include "SDL_internal.h"
#include "render/SDL_sysrender.h"

// clang-format off
EM_JS(void, open_canvas, (void), {
  Module["context"] = Module["canvas"].getContext("2d");
  Module["textures"] = new Map();
})

EM_JS(void, close_canvas, (void), {
  Module["context"] = undefined;
})

// Nothing is ever read. The hint keeps a texture in memory, so filling it does not wait for the GPU.
EM_JS(void, add_texture, (SDL_Texture* texture, int width, int height), {
  const canvas = new OffscreenCanvas(width, height);
  Module["textures"].set(texture, canvas.getContext("2d", { willReadFrequently: true }));
})

// Safari limits the memory of all canvases, and is slow to collect those that are merely dropped.
EM_JS(void, remove_texture, (SDL_Texture* texture), {
  Module["textures"].get(texture).canvas.width = 0;
  Module["textures"].delete(texture);
})

EM_JS(void, put_pixels, (SDL_Texture* texture, const void* pixels, int x, int y, int width, int height), {
  const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
  Module["textures"].get(texture).putImageData(new ImageData(bytes, width), x, y);
})

EM_JS(void, draw_texture, (SDL_Texture* texture, float x, float y, float width, float height), {
  Module["context"].drawImage(Module["textures"].get(texture).canvas, x, y, width, height);
})

EM_JS(void, erase_rect, (float x, float y, float width, float height), {
  Module["context"].clearRect(x, y, width, height);
})
// clang-format on

static int create_texture(SDL_Renderer* renderer, SDL_Texture* texture) {
  add_texture(texture, texture->w, texture->h);
  return 0;
}

static int update_texture(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* rect,
                          const void* pixels, int pitch) {
  if (pitch != 4 * rect->w) return SDL_Unsupported();
  put_pixels(texture, pixels, rect->x, rect->y, rect->w, rect->h);
  return 0;
}

static void destroy_texture(SDL_Renderer* renderer, SDL_Texture* texture) {
  remove_texture(texture);
}

// The browser keeps a queue of its own, so these two draw at once and leave SDL's with no work.
static int copy(SDL_Renderer* renderer, SDL_RenderCommand* command, SDL_Texture* texture,
                const SDL_Rect* from, const SDL_FRect* to) {
  draw_texture(texture, to->x, to->y, to->w, to->h);
  return 0;
}

static int fill(SDL_Renderer* renderer, SDL_RenderCommand* command, const SDL_FRect* rects,
                int count) {
  if (command->data.draw.a != SDL_ALPHA_TRANSPARENT) return SDL_Unsupported();
  for (int at = 0; at < count; ++at) erase_rect(rects[at].x, rects[at].y, rects[at].w, rects[at].h);
  return 0;
}

static void destroy_renderer(SDL_Renderer* renderer) { close_canvas(); }

// SDL insists on these.
static int set_nothing(SDL_Renderer*, SDL_RenderCommand*) { return 0; }
static int run_nothing(SDL_Renderer*, SDL_RenderCommand*, void*, size_t) { return 0; }
static int present_nothing(SDL_Renderer*) { return 0; }
static void always_smooth(SDL_Renderer*, SDL_Texture*, SDL_ScaleMode) {}
static int draw_no_points(SDL_Renderer*, SDL_RenderCommand*, const SDL_FPoint*, int) {
  return SDL_Unsupported();
}

static int create_renderer(SDL_Renderer* renderer, SDL_Window* window, Uint32 flags) {
  open_canvas();
  renderer->info = Canvas_RenderDriver.info;
  renderer->CreateTexture = create_texture;
  renderer->UpdateTexture = update_texture;
  renderer->DestroyTexture = destroy_texture;
  renderer->QueueCopy = copy;
  renderer->QueueFillRects = fill;
  renderer->DestroyRenderer = destroy_renderer;
  renderer->QueueSetViewport = renderer->QueueSetDrawColor = set_nothing;
  renderer->QueueDrawPoints = renderer->QueueDrawLines = draw_no_points;
  renderer->RunCommandQueue = run_nothing;
  renderer->RenderPresent = present_nothing;
  renderer->SetTextureScaleMode = always_smooth;
  return 0;
}

SDL_RenderDriver Canvas_RenderDriver = {
    create_renderer,
    {.name = "canvas", .num_texture_formats = 1, .texture_formats = {SDL_PIXELFORMAT_RGBA32}}};
