import { setImmediate as letOthersRun } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { emptyRaster, toPng, toSharp, type DrawnPicture } from "@/module-kit/pictures";
import type { Db } from "@/module-kit/site";
import { findIsland } from "../islands/queries";
import { loadSky } from "../store/sky";
import { bridges } from "../tables";
import { zoneArea, type Area, type Cell } from "../world/grid";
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

const areaOf = ({ minX, minZ, width, depth }: Surface): Area => ({
  minX,
  minZ,
  maxX: minX + width - 1,
  maxZ: minZ + depth - 1,
});

/** It is drawn large and then reduced, which smooths its edges. */
function inPerspective(surface: Surface, area: Area, size: PictureSize): Promise<Buffer> {
  const raster = drawInPerspective(surface, area, PICTURE_SIZES.large);
  return toSharp(raster)
    .resize({ ...PICTURE_SIZES[size], fit: "contain", background: "#0000" })
    .webp({ quality: 88, effort: 1 })
    .toBuffer();
}

function fromAbove(surface: Surface): Promise<Buffer> {
  const raster = emptyRaster(surface.width, surface.depth);
  drawFromAbove(raster, surface, surface, areaOf(surface));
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

async function islandPicture(db: Db, file: string, id: number, size: PictureSize) {
  const island = await findIsland(db, id);
  if (!island?.pictureHash) return undefined;
  return drawOnce(`${island.zoneSide} ${file}`, island.pictureHash, async () => {
    const surface = await loadSurface(db, { kind: "island", id });
    // Anchors and bridges lie far outside the zone, and would leave the island itself tiny.
    const zone = zoneArea((await loadSky(db, new Date())).layout, island, island.zoneSide);
    return surface && inPerspective(surface, zone, size);
  });
}

async function bridgePicture(db: Db, file: string, id: number) {
  const [bridge] = await db.select().from(bridges).where(eq(bridges.id, id));
  if (!bridge?.pictureHash) return undefined;
  return drawOnce(file, bridge.pictureHash, async () => {
    const surface = await loadSurface(db, { kind: "bridge", id });
    return surface && fromAbove(surface);
  });
}

function starterPicture(file: string, size: PictureSize) {
  return drawOnce(file, STARTER_VERSION, () => {
    const surface = starterSurface();
    return inPerspective(surface, areaOf(surface), size);
  });
}

const FILES = {
  island: /^(?:island_([1-9]\d{0,8})|starter)_(large|small)\.webp$/,
  bridge: /^bridge_([1-9]\d{0,8})\.png$/,
  sheet: /^sheet_(0|-?[1-9]\d{0,5})_(0|-?[1-9]\d{0,5})\.png$/,
};

/** The picture that one of the names in addresses.ts stands for. Undefined if there is none. */
export async function pictureNamed(db: Db, file: string): Promise<DrawnPicture | undefined> {
  const [, column, row] = FILES.sheet.exec(file) ?? [];
  if (column) return sheetPicture(db, file, { column: Number(column), row: Number(row) });
  const [, bridge] = FILES.bridge.exec(file) ?? [];
  if (bridge) return bridgePicture(db, file, Number(bridge));
  const [, island, size] = FILES.island.exec(file) ?? [];
  if (size !== "large" && size !== "small") return undefined;
  return island ? islandPicture(db, file, Number(island), size) : starterPicture(file, size);
}
