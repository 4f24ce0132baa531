import { setImmediate as letOthersRun } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { emptyRaster, toPng, toSharp, type DrawnPicture } from "@/module-kit/pictures";
import type { Db } from "@/module-kit/site";
import { bridges, islands } from "../tables";
import type { Cell } from "../world/grid";
import type { Surface } from "../world/surface";
import { PICTURE_SIZES, STARTER_VERSION, type PictureSize } from "./addresses";
import { drawFromAbove } from "./draw-from-above";
import { drawInPerspective } from "./draw-in-perspective";
import { loadPlan } from "./load-plan";
import type { Sheet } from "./sheets";
import { starterSurface } from "./starter-surface";
import { loadSurface } from "./surfaces";

const KEPT_BYTES = 24 * 2 ** 20;

/** Those who ask for a picture while it is being drawn share that one drawing. */
const drawn = new LRUCache<string, Buffer, () => Promise<Buffer | undefined>>({
  maxSize: KEPT_BYTES,
  sizeCalculation: ({ length }) => length,
  fetchMethod: (_name, _stale, { context: draw }) => draw(),
  ignoreFetchAbort: true,
});

async function drawOnce(
  file: string,
  version: string,
  draw: () => Promise<Buffer | undefined>,
): Promise<DrawnPicture | undefined> {
  const bytes = await drawn.fetch(`${file} ${version}`, { context: draw });
  return bytes && { type: file.endsWith(".png") ? "image/png" : "image/webp", bytes, version };
}

async function hashOf(db: Db, table: typeof islands | typeof bridges, id: number) {
  const [found] = await db.select({ hash: table.pictureHash }).from(table).where(eq(table.id, id));
  return found?.hash;
}

/** It is drawn large and then reduced, which smooths its edges. */
function inPerspective(surface: Surface, size: PictureSize): Promise<Buffer> {
  const raster = drawInPerspective(surface, PICTURE_SIZES.large);
  return toSharp(raster)
    .resize({ ...PICTURE_SIZES[size], fit: "contain", background: "#0000" })
    .webp({ quality: 88, effort: 1 })
    .toBuffer();
}

function fromAbove(surface: Surface): Promise<Buffer> {
  const { minX, minZ, width, depth } = surface;
  const raster = emptyRaster(width, depth);
  const area = { minX, minZ, maxX: minX + width - 1, maxZ: minZ + depth - 1 };
  drawFromAbove(raster, area, surface, area);
  return toPng(raster);
}

async function drawSheet(db: Db, sheet: Sheet): Promise<Buffer> {
  const raster = emptyRaster(sheet.side, sheet.side);
  for (const piece of sheet.pieces) {
    const surface = await loadSurface(db, piece);
    if (surface) drawFromAbove(raster, sheet, surface, piece.area);
    await letOthersRun();
  }
  return toPng(raster);
}

async function sheetPicture(db: Db, file: string, { column, row }: Cell) {
  const { sheets } = await loadPlan(db, new Date());
  const sheet = sheets.find((one) => one.column === column && one.row === row);
  return sheet && drawOnce(file, sheet.version, () => drawSheet(db, sheet));
}

const FILE =
  /^(?:(?:island_(?<island>[1-9]\d{0,8})|starter)_(?<size>large|small)\.webp|bridge_(?<bridge>[1-9]\d{0,8})\.png|sheet_(?<column>0|-?[1-9]\d{0,5})_(?<row>0|-?[1-9]\d{0,5})\.png)$/;

/** The picture that one of the names in addresses.ts stands for. Undefined if there is none. */
export async function pictureNamed(db: Db, file: string): Promise<DrawnPicture | undefined> {
  const parts = FILE.exec(file)?.groups;
  if (!parts) return undefined;
  if (parts.column)
    return sheetPicture(db, file, { column: Number(parts.column), row: Number(parts.row) });
  const size = parts.size === "small" ? "small" : "large";
  const id = Number(parts.island ?? parts.bridge);
  if (!id) return drawOnce(file, STARTER_VERSION, () => inPerspective(starterSurface(), size));
  const hash = await hashOf(db, parts.island ? islands : bridges, id);
  if (!hash) return undefined;
  return drawOnce(file, hash, async () => {
    const surface = await loadSurface(db, { kind: parts.island ? "island" : "bridge", id });
    return surface && (parts.island ? inPerspective(surface, size) : fromAbove(surface));
  });
}
