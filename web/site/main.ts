import { controllers } from "../element/controller.ts";
import "../element/index.ts";

const game = document.querySelector("game-2048");
const controller = game && controllers.get(game);
addEventListener("keydown", (event) => controller?.handleKey(event));
