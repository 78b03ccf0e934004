// An owner's colours as a style sheet. They are made for one theme, and must not spoil the other.
import { type Color, formatRgb, interpolate, oklch, wcagContrast } from "culori";
import { config } from "./site-config.ts";

type Scheme = "light" | "dark";

const colors: Partial<Record<string, Color>> = { ...config.colors };
const background = colors["--game-background"];
const papers = { light: "#fbf8f2", dark: "#17151f" };

/** The theme that the colours are made for. */
export const ownScheme: Scheme =
  background && wcagContrast(background, "white") > wcagContrast(background, "black")
    ? "dark"
    : "light";
export const ownBackground = background && formatRgb(background);

// Our own cells would clash with another background.
if (background)
  colors["--game-cell"] ??= interpolate([background, ownScheme === "dark" ? "white" : "black"])(
    0.1,
  );

/** The same hue, just light or dark enough to be read in that theme. */
function readable(color: Color, scheme: Scheme): Color {
  const shade = { ...oklch(color), alpha: 1 };
  while (wcagContrast(formatRgb(shade), papers[scheme]) < 7)
    shade.l += scheme === "dark" ? 0.01 : -0.01;
  return shade;
}

/** The other theme keeps its own paper and ink, and takes only the tiles and the accent. */
function declarationsFor(scheme: Scheme): string {
  const lines = Object.entries(colors as Record<string, Color>).flatMap(([name, color]) => {
    if (scheme === ownScheme || name.includes("tile")) return `${name}:${formatRgb(color)}`;
    return name === "--game-accent" ? `${name}:${formatRgb(readable(color, scheme))}` : [];
  });
  if (scheme === ownScheme && background)
    lines.push(`background:${ownBackground}`, `color-scheme:only ${scheme}`);
  return lines.join(";");
}

/** With a background of its own, the site looks the same on every system. High contrast stays as it is. */
export function ownStyles(): string {
  if (Object.keys(colors).length === 0) return "";
  const rule = (theme: string, scheme: Scheme) =>
    `html[data-theme=${theme}]{${declarationsFor(scheme)}}`;
  const automatic = (["light", "dark"] as const).map(
    (it) => `@media (prefers-color-scheme:${it}){${rule("auto", background ? ownScheme : it)}}`,
  );
  const usualContrast = "@media (not (prefers-contrast:more)) and (forced-colors:none)";
  return `${rule("light", "light")}${rule("dark", "dark")}${usualContrast}{${automatic.join("")}}`;
}
