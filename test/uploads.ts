import { zipSync } from "fflate";
import sharp from "sharp";

/**
 * An opaque picture that differs for each seed. Neighbouring pixels always differ, so it is never
 * taken for enlarged pixel art.
 */
export function pixels(seed, width = 16, height = 16) {
  const data = Buffer.alloc(width * height * 4, 255);
  for (let at = 0; at < width * height; at++)
    data.set([seed, at % width, Math.floor(at / width)], at * 4);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

export const png = (seed, width?, height?) => pixels(seed, width, height).png().toBuffer();

/** A zip archive. `files` maps each path to its text or bytes. */
export const zipOf = (files, options?) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])),
      options,
    ),
  );

export const zipUpload = (files) => [{ path: "upload.zip", bytes: zipOf(files) }];

/** An ItemsAdder file, from each item's YAML by id. */
export const itemsFile = (items, namespace = "tcg") =>
  `info:\n  namespace: ${namespace}\nitems:\n${Object.entries(items)
    .map(([id, yaml]) => `  ${id}: { ${yaml} }\n`)
    .join("")}`;
