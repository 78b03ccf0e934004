/** Words or pictures by the tile's number, as the element's `tiles` has them. */
export type Tiles = Readonly<Partial<Record<number, string | { image?: string; label?: string }>>>;

/** What the site's pages take from SITE_CONFIG. tools/bundle.ts fills it in. The element never reads it. */
export const owner: { name?: string; tiles?: Tiles; theme?: "light" | "dark" } = {};
