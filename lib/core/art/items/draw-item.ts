import { itemFacts } from "@/lib/contracts/minecraft/items/facts";
import { WEAR_STEPS, type PictureOptions } from "@/lib/contracts/minecraft/items/picture-address";
import { brightness, hsl, mix, type Color } from "../draw/color";
import { Pixmap } from "../draw/pixmap";
import { drawBlock } from "./draw-block";
import { drawSprite } from "./draw-sprite";
import { inksOf, lighter } from "./inks";
import { lookOf } from "./look-of";

const SIDE = 36;
const OUTLINE: Color = 0x1a1016;
const GLINT: Color = 0xc77dff;
const GLINT_OUTLINE: Color = 0x7429c4;

/** A black dye would otherwise be lost on the dark theme. */
const visible = (tint: Color) => lighter(tint, Math.max(0, 0.26 - brightness(tint)));

function centered(picture: Pixmap): Pixmap {
  const places = Array.from({ length: picture.width }, (_, place) => place);
  const columns = places.filter((x) => places.some((y) => picture.has(x, y)));
  const rows = places.filter((y) => places.some((x) => picture.has(x, y)));
  const offset = (used: number[]) =>
    Math.floor((SIDE - 1 - (used[0] ?? 0) - (used.at(-1) ?? 0)) / 2);
  return new Pixmap(SIDE, SIDE).draw(picture, offset(columns), offset(rows));
}

function shimmer(color: Color, x: number, y: number): Color {
  // The bands run across a tool, which leans the other way.
  const place = (x - y + 2 * SIDE) % 14;
  return place < 2 ? mix(color, 0xf6e3ff, 0.6) : mix(color, GLINT, place < 5 ? 0.4 : 0.06);
}

function drawWear(picture: Pixmap, wear: number): void {
  const length = Math.max(1, Math.round((1 - wear) * WEAR_STEPS * 2));
  picture.rect(3, 31, WEAR_STEPS * 2 + 2, 5, OUTLINE).rect(4, 32, WEAR_STEPS * 2, 3, 0x4a4050);
  picture.rect(4, 32, length, 3, hsl(120 * (1 - wear), 0.85, 0.52));
}

/** `name` is an id without its namespace. */
export function drawItem(name: string, { tint, glint, wear = 0 }: PictureOptions = {}): Pixmap {
  const look = lookOf(name);
  const inks = inksOf(tint === undefined ? look.main : visible(tint), look.second);
  const bare = look.form ? drawBlock(look.form, look.art, inks) : drawSprite(look.art, inks);
  const glints = glint || itemFacts(name)?.glints;
  if (glints) bare.recolor(shimmer);
  const picture = centered(bare.outlined(glints ? GLINT_OUTLINE : OUTLINE));
  if (wear > 0) drawWear(picture, wear);
  return picture;
}
