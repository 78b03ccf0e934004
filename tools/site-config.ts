// Reads the file that SITE_CONFIG names. A fault in it stops the build, with its field and its cause.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse as parseColor, wcagContrast } from "culori";
import { z } from "zod";
import { isTile } from "../web/engine/arguments.ts";
import { textOf } from "../web/engine/text.ts";
import { languageCodes } from "../web/words/languages.ts";

const path = process.env.SITE_CONFIG;

/** Only an owner's pictures need this library, which has a binary for each system. */
export const imageOf = async (bytes: Uint8Array) =>
  (await import("sharp")).default(bytes, { density: 400 });

const text = (most: number) => z.string().trim().min(1).max(most);

const picture = z.string().transform(async (name, { addIssue }) => {
  try {
    const bytes = readFileSync(resolve(dirname(path ?? ""), name));
    const { format, mediaType } = await (await imageOf(bytes)).metadata();
    if (/^(png|jpeg|webp|gif|svg)$/.test(format)) return { bytes, format, mediaType };
    addIssue(`Expected PNG, JPEG, WebP, GIF or SVG, but ${name} is ${format}`);
  } catch (error) {
    addIssue(`Cannot read the picture ${name}: ${(error as Error).message}`);
  }
  return z.NEVER;
});

const isColorName = (name: string) =>
  /^--game-(background|text|accent|tray|cell)$/.test(name) ||
  isTile(Number(name.match(/^--game-tile-([1-9]\d*)$/)?.[1]));

const colorName = z.string().refine(isColorName, {
  error: "Expected --game-background, -text, -accent, -tray, -cell, or a tile's, as --game-tile-2",
});
const color = z
  .string()
  .transform((it) => parseColor(it.trim().toLowerCase()))
  .pipe(
    z.custom<NonNullable<ReturnType<typeof parseColor>>>(
      Boolean,
      "Expected a colour, such as teal or #008080",
    ),
  );

const tile = z.string().refine((it) => /^[1-9]\d*$/.test(it) && isTile(Number(it)), {
  error: "Expected a tile's number, such as 2 or 2048",
});
const face = z.preprocess(
  (it) => (typeof it === "string" ? { label: it } : it),
  z.strictObject({ image: picture.optional(), label: text(60).optional() }),
);

const schema = z
  .strictObject({
    name: text(60),
    description: text(300),
    icon: picture,
    preview: picture,
    colors: z
      .record(colorName, color)
      .refine(
        ({ "--game-text": ink, "--game-background": paper }) =>
          !ink || wcagContrast(ink, paper ?? "white") >= 3,
        "--game-text cannot be read on the background: their contrast is under 3:1",
      ),
    tiles: z.record(tile, face),
    languages: z.array(z.enum(languageCodes)),
  })
  .partial();

export type Picture = z.output<typeof picture>;
export type SiteConfig = z.output<typeof schema>;

function describe(issue: z.core.$ZodIssue): string {
  const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
  if (issue.path.length > 0) return `\n  ${issue.path.join(".")}: ${message}`;
  return `\n  the file: ${message}. Its fields are ${Object.keys(schema.shape).join(", ")}.`;
}

async function read(file: string): Promise<SiteConfig> {
  const parts = await textOf(new Blob([readFileSync(file)]));
  if (!parts) throw new Error("It is not text in UTF-8, or in UTF-16 with a byte-order mark.");
  const { data, error } = await schema.safeParseAsync(JSON.parse(parts.join("")));
  if (error) throw new Error(error.issues.map(describe).join(""));
  return data;
}

export const config: SiteConfig = path
  ? await read(path).catch(({ message }) => {
      console.error(`SITE_CONFIG=${path} cannot be used: ${message}`);
      process.exit(1);
    })
  : {};
