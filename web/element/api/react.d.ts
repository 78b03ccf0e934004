// Teaches React's JSX the tag. Usage: import type {} from "game-2048/react";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Game2048 } from "../index.ts";
import type { Listeners, Properties } from "./templates.ts";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "game-2048": DetailedHTMLProps<HTMLAttributes<Game2048>, Game2048> & Properties & Listeners;
    }
  }
}
