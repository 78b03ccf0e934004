// What the site is called and known by: ours, or what SITE_CONFIG puts in its place.
import { readFileSync } from "node:fs";
import type { Output } from "./output.ts";
import { ownBackground, ownScheme, ownStyles } from "./site-colors.ts";
import { config, imageOf, type Picture } from "./site-config.ts";

const manifest = JSON.parse(readFileSync("web/site/manifest.json", "utf8"));
const name: string = config.name ?? manifest.name;
const description: string = config.description ?? manifest.description;

/** The site's public address, with its slash, or nothing. */
export const home = process.env.SITE_URL
  ? new URL(process.env.SITE_URL).href.replace(/\/?$/, "/")
  : "";

/** Chats and Home Screens would put a ground of their own behind a see-through picture. */
const ground = ownBackground ?? manifest.background_color;

const fitted = async ({ bytes }: Picture, width: number, height = width) =>
  (await imageOf(bytes))
    .autoOrient()
    .resize(width, height, { fit: "contain", background: ground })
    .flatten({ background: ground })
    .png()
    .toBuffer();

/** Only these characters would end the attribute or the address. */
const ourIcon = readFileSync("web/site/icon.svg", "utf8")
  .replace(/\n */g, "")
  .replaceAll('"', "'")
  .replaceAll("#", "%23");

const icon = config.icon
  ? `data:image/png;base64,${(await fitted(config.icon, 48)).toString("base64")}`
  : `data:image/svg+xml,${ourIcon}`;

const asText = (text: string) => text.replace(/[&<>"{]/g, (it) => `&#${it.charCodeAt(0)};`);

const themeColor = `<meta name="theme-color" content="${ownBackground}" media="not (prefers-contrast: more)" data-theme="${ownScheme}">`;

const values: Record<string, string> = {
  name: asText(name),
  title: asText(config.name ?? "2048 with a coach"),
  description: asText(description),
  icon,
  // Most chats show the picture only if the page gives its whole address.
  preview: `${home}preview.png`,
  themeColor: ownBackground ? themeColor : "",
  colors: ownStyles() && `<style>${ownStyles()}</style>`,
};

/** Fills in each {{name}} of a page. */
export const withIdentity = (page: string) =>
  page.replace(/(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g, (_, key) => values[key] as string);

export async function addIcons(output: Output): Promise<void> {
  for (const side of [192, 512]) {
    const file = `icon-${side}.png`;
    const own = config.icon && (await fitted(config.icon, side));
    output.addHashed(file, own ?? readFileSync(`web/site/${file}`));
  }
}

export function manifestOf(output: Output): string {
  const ours = JSON.parse(output.fill(JSON.stringify(manifest)));
  // An owner's icon may not have the margin that a mask cuts off.
  if (config.icon) ours.icons[1].purpose = "any";
  return JSON.stringify({ ...ours, name, description, background_color: ground });
}

/** The picture that a chat shows with a link. */
export async function preview(): Promise<Uint8Array> {
  const picture = config.preview ?? config.icon;
  return picture ? fitted(picture, 1200, 630) : readFileSync("docs/screenshot.png");
}
