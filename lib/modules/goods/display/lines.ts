import {
  enchantmentFacts,
  enchantmentName,
  itemDetail,
  trimMaterialName,
  trimPatternName,
} from "@/module-kit/items";
import type { StackLook } from "../stack/look";
import { attributeLines } from "./attribute-lines";
import { effectLines } from "./effect-lines";
import { inTooltipOrder } from "./enchantment-order";
import { readable, type Line, type Words } from "./line";
import { tameText } from "./tame-text";

const present = (lines: (Line | false | undefined | "")[]): Line[] =>
  lines.filter((line) => typeof line === "object");

export const enchantmentLines = (look: StackLook, { locale }: Words): Line[] =>
  [look.storedEnchantments, look.enchantments].flatMap(inTooltipOrder).map(({ id, level }) => ({
    text: enchantmentName(id, locale, level),
    ...(enchantmentFacts(id)?.isCurse && { tone: "bad" }),
  }));

function bookLines({ book }: StackLook, { t }: Words): Line[] {
  if (!book) return [];
  const { author, generation = -1, pages } = book;
  return present([
    author && { text: t("goods.tooltip.author", { author: tameText(author) }) },
    { text: t("goods.tooltip.book", { generation: `g${generation}`, pages }) },
  ]);
}

function fireworkLines({ fireworks }: StackLook, { t }: Words): Line[] {
  const { flight, explosions = [] } = fireworks ?? {};
  return present([
    flight !== undefined && { text: t("goods.tooltip.flight", { flight }) },
    ...explosions.map(({ shape, colors, hasTrail, hasTwinkle }) => ({
      text: t("goods.tooltip.explosion", {
        shape,
        colors: colors.length,
        trail: String(hasTrail),
        twinkle: String(hasTwinkle),
      }),
    })),
  ]);
}

function styleLines({ trim, dyeColor }: StackLook, { t, locale }: Words): Line[] {
  return present([
    trim && {
      text: t("goods.tooltip.trim", {
        pattern: trimPatternName(trim.pattern, locale),
        material: trimMaterialName(trim.material, locale),
      }),
    },
    dyeColor !== undefined && {
      text: t("goods.tooltip.dyed", { color: (dyeColor & 0xffffff).toString(16).padStart(6, "0") }),
    },
  ]);
}

/** What the item is and does, in the game's order. They go between its name and its lore. */
export function mainLines(look: StackLook, words: Words): Line[] {
  const detail = itemDetail(look.material, words.locale);
  return present([
    detail && { text: detail },
    ...bookLines(look, words),
    ...fireworkLines(look, words),
    ...effectLines(look, words),
    ...styleLines(look, words),
    ...enchantmentLines(look, words),
    ...attributeLines(look, words),
    look.unbreakable && { text: words.t("goods.tooltip.unbreakable"), tone: "good" },
  ]);
}

/** What the game does not show, but which sets the item apart from an ordinary one. */
export function noteLines(look: StackLook, { t }: Words): Line[] {
  const { repairCost, maxStack, removed, otherData, isCut } = look;
  const note = (text: string): Line => ({ text, tone: "note" });
  const list = (ids: string[]) => ids.map(readable).join(", ");
  return present([
    removed && { text: t("goods.tooltip.removed", { list: list(removed) }), tone: "bad" },
    Boolean(repairCost) && note(t("goods.tooltip.repairCost", { levels: repairCost ?? 0 })),
    maxStack !== undefined && note(t("goods.tooltip.maxStack", { count: maxStack })),
    otherData && note(t("goods.tooltip.otherData", { list: list(otherData) })),
    isCut && note(t("goods.tooltip.cut")),
  ]);
}
