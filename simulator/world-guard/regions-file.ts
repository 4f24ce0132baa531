import { Document, isCollection, isPair, parse, visit } from "yaml";
import type { Position } from "../world/character";
import type { Region, Regions } from "./regions";
import { blankRegion, cornersOf, isValidId } from "./regions";

const HEADER = "#\r\n# WorldGuard regions file\r\n#\n";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Only numbers will do. WorldGuard reads `"12"` as no number at all. */
function positionIn(value: unknown): Position | undefined {
  const { x, y, z } = isRecord(value) ? value : {};
  const areNumbers = typeof x === "number" && typeof y === "number" && typeof z === "number";
  return areNumbers ? [x, y, z] : undefined;
}

function readRegion(saved: Record<string, unknown>): Region | undefined {
  const { type, priority, ...rest } = saved;
  if (typeof priority !== "number" || typeof type !== "string") return undefined;
  const given = Object.entries(rest).filter(([, value]) => value !== null);
  const region = { ...blankRegion(type), ...Object.fromEntries(given), priority };
  if (type === "global" || type === "poly2d") return region;
  const [min, max] = [positionIn(saved.min), positionIn(saved.max)];
  return type === "cuboid" && min && max ? { ...region, ...cornersOf(min, max) } : undefined;
}

/** Throws if the text is not YAML. A region that lacks something is only left out. */
export function readRegions(text: string, warn: (message: string) => void): Regions {
  const root: unknown = parse(text, { uniqueKeys: false });
  const saved = isRecord(root) && isRecord(root.regions) ? root.regions : {};
  const regions: Regions = new Map();
  for (const [id, entry] of Object.entries(saved)) {
    if (!isValidId(id)) throw new Error(`Invalid region ID: ${id}`);
    const region = isRecord(entry) && readRegion(entry);
    if (region) regions.set(id.toLowerCase(), region);
    else warn(`The region '${id}' could not be parsed, and will disappear as a result!`);
  }
  return regions;
}

/** As WorldGuard writes it: in no useful order, with each list or map of plain values on one line. */
export function printRegions(regions: Regions): string {
  const reversed = [...regions].sort(([a], [b]) => (a < b ? 1 : -1));
  const document = new Document({ regions: new Map(reversed) }, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      node.flow = node.items.every((item) => !isCollection(isPair(item) ? item.value : item));
    },
  });
  return HEADER + document.toString({ indent: 4, flowCollectionPadding: false });
}
