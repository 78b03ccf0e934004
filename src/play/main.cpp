// Usage: play [SEED]. The game in a native window, from the same parts as in a browser:
//
//   Input      turns a drag into a direction.
//   Timeline   plays that direction, and knows the whole game.
//   Animation  says where each tile is at this moment.
//   Screen     draws the tiles there, with SDL.
#include <fstream>
#include <iostream>
#include <random>

#include "history/timeline.hpp"
#include "play/look.hpp"
#include "sdl/input.hpp"
#include "sdl/screen.hpp"

namespace game {
namespace {

constexpr int side = 480;
constexpr int frame_ms = 16;

std::string random_seed() { return std::to_string(std::random_device()()); }

// A game changes at once, and its picture catches up.
struct Game {
  Timeline timeline;
  Animation animation = Animation::deal(timeline.position().board);

  explicit Game(const std::string& seed) : timeline({.seed = seed}) {}

  void move(Direction direction) {
    animation = timeline.play(direction)
                    ? Animation::forwards(timeline.turn_at(timeline.cursor() - 1))
                    : Animation::nudge(timeline.position().board, direction);
  }

  void undo() {
    if (timeline.undo()) animation = Animation::backwards(timeline.turn_at(timeline.cursor()));
  }

  std::string title() const {
    std::string text = "2048 - Score " + std::to_string(timeline.position().score);
    if (timeline.won()) text += " - You won!";
    if (timeline.over()) text += " - Game over";
    return text + " - U: undo, N: new game";
  }
};

void press(SDL_Keycode key, Game& game) {
  switch (key) {
    case SDLK_UP:
    case SDLK_w:
    case SDLK_k: game.move(Direction::up); break;
    case SDLK_RIGHT:
    case SDLK_d:
    case SDLK_l: game.move(Direction::right); break;
    case SDLK_DOWN:
    case SDLK_s:
    case SDLK_j: game.move(Direction::down); break;
    case SDLK_LEFT:
    case SDLK_a:
    case SDLK_h: game.move(Direction::left); break;
    case SDLK_u:
    case SDLK_z: game.undo(); break;
    case SDLK_n: game = Game(random_seed()); break;
    default: break;
  }
}

void draw(Game& game, Screen& screen) {
  const Layout layout(side, game.timeline.setup().size);
  game.animation.advance(SDL_GetTicks(), /*pace=*/1);
  screen.redraw();  // A renderer on a GPU does not keep its last frame.
  screen.draw(game.animation.draw_list(layout), layout.tile_side(), light_palette);
}

void run(Game game, Screen& screen) {
  // Fingers come as fractions of the window, so it has to know the size.
  Input input([] { return SDL_FPoint{side, side}; });
  while (true) {
    SDL_SetWindowTitle(screen.window(), game.title().c_str());
    draw(game, screen);
    // Once the tiles rest, this sleeps until the player does something.
    SDL_WaitEventTimeout(nullptr, game.animation.finished() ? -1 : frame_ms);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return;
      if (event.type == SDL_RENDER_DEVICE_RESET) screen.forget();
      if (event.type == SDL_KEYDOWN) press(event.key.keysym.sym, game);
      if (const auto swipe = input.read(event); swipe && !swipe->is_short)
        game.move(swipe->direction);
    }
  }
}

std::unique_ptr<Screen> open_window(const Typeface& typeface) {
  // Left to choose, SDL would draw off the screen where there is no display.
  SDL_SetHint("SDL_VIDEODRIVER", "x11,wayland,cocoa,windows");
  auto screen = Screen::open(typeface);
  if (!screen) return nullptr;
  screen->resize(side, side);
  SDL_SetWindowPosition(screen->window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  SDL_SetRenderDrawColor(screen->renderer(), tray.red, tray.green, tray.blue, tray.alpha);
  return screen;
}

int fail(std::string_view why) {
  std::cerr << "play: " << why << '\n';
  return 1;
}

}  // namespace
}  // namespace game

int main(int count, char** arguments) {
  using namespace game;
  const std::string seed = count > 1 ? arguments[1] : random_seed();
  if (seed.starts_with('-')) return fail("takes only a seed, such as: play hello");
  if (check({.seed = seed}) != Problem::none) return fail("that seed is too long, or is not UTF-8");

  // The build has found this font on the system.
  std::ifstream file(FONT, std::ios::binary);
  const std::vector<std::uint8_t> font(std::istreambuf_iterator<char>(file), {});
  if (font.empty()) return fail("cannot read the font " FONT);

  const auto screen = open_window(Typeface(font));
  if (!screen) return fail(std::string("cannot open a window: ") + SDL_GetError());
  run(Game(seed), *screen);
  return 0;
}
