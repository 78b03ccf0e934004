import { owner } from "../ui/owner.ts";
import { nameOf } from "../ui/tiles.ts";
import { builderLoaders } from "../words/generated/builder-loaders.ts";
import {
  type BuilderKeys,
  builderWords,
  type ElementKeys,
  elementWords,
  type LanguageKeys,
  languageWords,
  type ScreensKeys,
  screensWords,
} from "../words/generated/en.ts";
import { firstLoaders } from "../words/generated/first-loaders.ts";
import { Translator } from "../words/translator.ts";

export const translator = new Translator(firstLoaders, builderLoaders);
translator.nameOf = (tile) => nameOf(owner.tiles, tile);
export const t = translator.wordsOf<LanguageKeys & ElementKeys & ScreensKeys & BuilderKeys>(
  languageWords,
  elementWords,
  screensWords,
  builderWords,
);
