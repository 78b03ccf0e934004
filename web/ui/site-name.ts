// It stands apart from owner.ts, or the element's script would carry the owner's name and tiles.
import { owner } from "./owner.ts";

export const siteName = owner.name ?? "2048";
