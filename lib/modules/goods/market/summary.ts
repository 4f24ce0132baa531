import { sum, type Locale } from "@/module-kit/shared";
import { effectLines } from "../display/effect-lines";
import { wordsIn, type Words } from "../display/line";
import { enchantmentLines, mainLines, noteLines } from "../display/lines";
import { givenName, materialName, textOf } from "../display/name";
import type { StackLook } from "../stack/look";

const MAX_GIVEN_NAME = 40;
const EFFECTS_NAMED = 3;

/**
 * An item's name in plain text. The material comes first, so that dirt renamed "Diamond" still reads
 * as dirt where a long name is cut short.
 */
export function nameOf(look: StackLook, locale: Locale): string {
  const [given, material] = [givenName(look, locale), materialName(look, locale)];
  if (!given) return material;
  // With quotation marks of its own, a name could seem to end early and to be followed by our words.
  const letters = Array.from(
    textOf(given)
      .replace(/["“”„«»]/g, "'")
      .replace(/\s+/g, " ")
      .trim(),
  );
  const name = letters.slice(0, MAX_GIVEN_NAME).join("") + (letters[MAX_GIVEN_NAME] ? "…" : "");
  return wordsIn(locale).t("goods.summary.named", { material, name });
}

function wearOf({ wear, unbreakable }: StackLook, { t }: Words) {
  if (unbreakable) return t("goods.tooltip.unbreakable");
  if (!wear || wear.damage <= 0) return undefined;
  // Rounded down, so that a worn item never shows 100 %.
  const left = Math.max(0, Math.floor((100 * (wear.max - wear.damage)) / wear.max));
  return t("goods.summary.durability", { left });
}

function contentsOf({ material, contents }: StackLook, { t, locale }: Words) {
  const { stacks = [], omitted = 0 } = contents ?? {};
  const [first] = stacks;
  if (!first)
    return /(?:shulker_box|bundle)$/.test(material) && !omitted
      ? t("goods.summary.empty")
      : undefined;
  // Only a plain material is named. Anything else would need a summary of its own.
  const isAllAlike =
    !omitted &&
    stacks.every(({ look }) => look.material === first.look.material && !isModified(look, locale));
  return isAllAlike
    ? t("goods.summary.holds", {
        count: sum(stacks.map(({ look }) => look.count)),
        name: materialName(first.look, locale),
      })
    : t("goods.summary.stacks", { count: stacks.length + omitted });
}

const isModified = (look: StackLook, locale: Locale): boolean =>
  Boolean(givenName(look, locale) ?? noteOf(look, locale));

/** One line that sets an item apart from a new, plain one. The tooltip gives the rest. */
export function noteOf(look: StackLook, locale: Locale): string | undefined {
  const words = wordsIn(locale);
  const effects = [...enchantmentLines(look, words), ...effectLines(look, words)];
  // A curse is what a buyer most needs to know, so it is never among those that are only counted.
  const named = effects
    .toSorted((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad"))
    .slice(0, EFFECTS_NAMED)
    .map(({ text }) => text);
  const unnamed = effects.length - named.length;
  const isSaid = (text: string) =>
    effects.some((line) => line.text === text) || text === words.t("goods.tooltip.unbreakable");
  const others = mainLines(look, words).filter(({ text }) => !isSaid(text));
  const hasMore = others.length > 1 || look.lore || noteLines(look, words).length > 0;
  const parts = [
    wearOf(look, words),
    contentsOf(look, words),
    named.join(", ") + (unnamed > 0 ? ` +${unnamed}` : ""),
    others[0]?.text,
    hasMore && words.t("goods.summary.more"),
  ];
  return parts.filter(Boolean).join(" · ") || undefined;
}
