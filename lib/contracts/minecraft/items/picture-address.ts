// The browser may import this file, so it must import no table of items.

export interface PictureOptions {
  /** The colour of a potion or of dyed leather, as 0xRRGGBB. */
  tint?: number | undefined;
  /** Whether the item shimmers, as an enchanted one does. */
  glint?: boolean | undefined;
  /** How worn the item is, from 0 (new, with no bar) to 1. */
  wear?: number | undefined;
}

/** The length of the wear bar, in pixels. */
export const WEAR_STEPS = 14;

const MAX_NAME_LENGTH = 64;

/** The address of an item's picture. Any id has one: a mod's item is drawn from the words of its id. */
export function itemAddress(id: string, { tint, glint, wear = 0 }: PictureOptions = {}): string {
  const path = id.split(/[#:/]/).at(-1) ?? "";
  const parts = [
    "item",
    path
      .toLowerCase()
      .replace(/[^a-z0-9]/g, "_")
      .slice(-MAX_NAME_LENGTH) || "_",
    tint !== undefined && `t${(tint & 0xffffff).toString(16).padStart(6, "0")}`,
    glint && "glint",
    wear > 0 && `w${Math.min(WEAR_STEPS, Math.max(1, Math.round(wear * WEAR_STEPS)))}`,
  ];
  return `/art/${parts.filter(Boolean).join("-")}.svg`;
}

/** The reverse of `itemAddress`, for the part after `/art/`. */
export function readItemFile(file: string): (PictureOptions & { name: string }) | undefined {
  const match =
    /^item-([a-z0-9_]{1,64})(?:-t([0-9a-f]{6}))?(-glint)?(?:-w([1-9]|1[0-4]))?\.svg$/.exec(file);
  if (!match) return undefined;
  const [, name = "", tint, glint, steps = 0] = match;
  return {
    name,
    tint: tint === undefined ? undefined : Number.parseInt(tint, 16),
    glint: glint !== undefined,
    wear: Number(steps) / WEAR_STEPS,
  };
}
