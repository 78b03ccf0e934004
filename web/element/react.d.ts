// Teaches React's JSX the tag. Usage: import type {} from "game-2048/react";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Game2048, GameEventMap } from "./index.ts";

type Settable =
  | "rules"
  | "boardSize"
  | "goal"
  | "seed"
  | "initialRecord"
  | "storageKey"
  | "swipeThreshold"
  | "theme"
  | "readonly"
  | "noControls"
  | "noUndo";

type Listeners = {
  [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap[Type]) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "game-2048": DetailedHTMLProps<HTMLAttributes<Game2048>, Game2048> &
        Partial<Pick<Game2048, Settable>> &
        Listeners;
    }
  }
}
