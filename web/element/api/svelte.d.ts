// Teaches Svelte's templates the tag. Usage: import type {} from "game-2048/svelte";
import type { HTMLAttributes } from "svelte/elements";
import type { Game2048 } from "../index.ts";
import type { Listeners, TemplateProperties } from "./templates.ts";

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

type Attributes = { [Name in keyof TemplateProperties as Kebab<Name>]: TemplateProperties[Name] };

declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "game-2048": HTMLAttributes<Game2048> & TemplateProperties & Attributes & Listeners;
  }
}
