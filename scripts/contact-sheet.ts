// Usage: npm run contact-sheet -- OUT.png [CONFIG_DIR] [--holo]
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { openables } from "@/lib/content/catalog/catalog";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { CARD_HEIGHT, CARD_WIDTH } from "@/lib/core/art/draw/frame";
import { drawPicture } from "@/lib/core/art/draw-picture";
import { pictureOf, type Picture } from "@/lib/core/art/pictures";
import { toPng } from "@/lib/core/art/png";
import { cardAsset } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";

const SCALE = 3;
const COLUMNS = 15;
const GAP = 6;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { holo: { type: "boolean", default: false } },
});
const [output = "contact-sheet.png", folder = "config"] = positionals;
const { catalog } = await loadConfigFolder(folder);
if (!catalog) throw new Error(`Run "classeur config check ${folder}": it has errors.`);

const pictures: Picture[] = [
  ...[...catalog.cards.keys()].map((id) => pictureOf(catalog, cardAsset(id, values.holo))),
  ...openables(catalog).map(({ asset }) => pictureOf(catalog, asset)),
  ...[null, ...RARITIES].map((rarity) => ({ of: "back" as const, rarity })),
];
const left = (column: number) => GAP + column * (CARD_WIDTH * SCALE + GAP);
const top = (row: number) => GAP + row * (CARD_HEIGHT * SCALE + GAP);
const tiles = await Promise.all(
  pictures.map(async (picture, index) => ({
    input: await toPng(drawPicture(picture), SCALE),
    left: left(index % COLUMNS),
    top: top(Math.floor(index / COLUMNS)),
  })),
);
const size = { width: left(COLUMNS), height: top(Math.ceil(tiles.length / COLUMNS)) };
const sheet = sharp({ create: { ...size, channels: 3, background: "#2a1c14" } }).composite(tiles);
await writeFile(output, await sheet.png({ compressionLevel: 9 }).toBuffer());
