// Teaches Vue's templates the tag. Usage: import type {} from "game-2048/vue";
import type { DefineComponent } from "vue";
import type { GameEventMap } from "../index.ts";
import type { TemplateProperties } from "./templates.ts";

type Listeners = {
  [Type in keyof GameEventMap as Type extends `game-${infer Name}`
    ? `onGame${Capitalize<Name>}`
    : never]?: (event: GameEventMap[Type]) => void;
};

declare module "vue" {
  interface GlobalComponents {
    "game-2048": DefineComponent<TemplateProperties & Listeners>;
  }
}
