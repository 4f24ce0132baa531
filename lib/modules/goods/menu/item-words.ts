import type { ItemRarity } from "@/module-kit/items";
import { escapeMarkup, groupBy, sum, type Asset, type Locale } from "@/module-kit/shared";
import type { Db, WordedItem } from "@/module-kit/site";
import { wordsIn, type Line, type Words } from "../display/line";
import { mainLines, noteLines } from "../display/lines";
import { materialName, textOf } from "../display/name";
import { isBlank, tameText } from "../display/tame-text";
import { loadLooks } from "../market/looks";
import { nameOf, noteOf } from "../market/summary";
import type { ContentsLook, StackLook } from "../stack/look";

// The bridge cuts a line at 160 letters. Each part that a player can lengthen is cut here first, so
// that a long name never pushes the price out of sight.
const NAME_LETTERS = 64;
const NOTE_LETTERS = 48;
const LORE_LETTERS = 80;
const FACT_LETTERS = 120;
const LINE_LETTERS = 150;
const MAX_LINES_OF_A_KIND = 3;

const RARITY_COLORS: Record<ItemRarity, string> = {
  common: "white",
  uncommon: "yellow",
  rare: "aqua",
  epic: "light_purple",
};

function shortened(text: string, length: number): string {
  // A client reads "§" as the start of a colour code, even in text that has no markup.
  const letters = [...tameText(text).replace(/§/g, "?").replace(/\s+/g, " ").trim()];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : letters.join("");
}

const painted = (color: string, text: string) => `<${color}>${escapeMarkup(text)}</${color}>`;

/** What tells an item from others of its material, in brackets. */
function noteAfter(look: StackLook, locale: Locale): string {
  const note = noteOf(look, locale);
  return note ? ` (${shortened(note, NOTE_LETTERS)})` : "";
}

/** Joins short facts into a few lines, and counts those that are left over. */
function packed(facts: readonly string[], { t }: Words, unlisted = 0): string[] {
  const lines: string[] = [];
  let shown = 0;
  for (const fact of facts.map((text) => shortened(text, FACT_LETTERS))) {
    const joined = `${lines.at(-1)} · ${fact}`;
    if (lines.length > 0 && joined.length <= LINE_LETTERS) lines[lines.length - 1] = joined;
    else if (lines.length < MAX_LINES_OF_A_KIND) lines.push(fact);
    else break;
    shown++;
  }
  const count = facts.length - shown + unlisted;
  return count > 0 ? [...lines, t("goods.menu.item.more", { count })] : lines;
}

/** Stacks that read the same are added up. Given names are left out, since they prove nothing. */
function contentsLines({ stacks, omitted }: ContentsLook, words: Words): string[] {
  const { t, locale } = words;
  const byName = groupBy(
    stacks,
    ({ look }) => materialName(look, locale) + noteAfter(look, locale),
  );
  const facts = [...byName].map(([name, same], index) => {
    const fact = t("goods.menu.item.times", {
      name,
      count: sum(same.map(({ look }) => look.count)),
    });
    return index === 0 ? t("goods.menu.item.holds", { first: fact }) : fact;
  });
  return packed(facts, words, omitted);
}

function loreOf(look: StackLook, words: Words): string[] {
  const { t } = words;
  const { wear, contents, lore = [] } = look;
  const durability = wear && { left: Math.max(0, wear.max - wear.damage), max: wear.max };
  const facts: Line[] = [
    ...(durability && !look.unbreakable
      ? [{ text: t("goods.tooltip.durability", durability) }]
      : []),
    ...mainLines(look, words),
    ...noteLines(look, words),
  ];
  const textsOf = (isBad: boolean) =>
    facts.filter(({ tone }) => (tone === "bad") === isBad).map(({ text }) => text);
  const written = lore.map(textOf).join(" ");
  // The lore is labelled, so that it cannot pass for an enchantment.
  const quoted = t("goods.menu.item.lore", { text: shortened(written, LORE_LETTERS) });
  return [
    ...packed(textsOf(false), words).map((line) => painted("gray", line)),
    ...packed(textsOf(true), words).map((line) => painted("red", line)),
    ...(contents ? contentsLines(contents, words) : []).map(escapeMarkup),
    ...(isBlank(written) ? [] : [painted("dark_purple", quoted)]),
  ];
}

/** An item in words, for the game's chat and dialogs, which show no picture. */
export function wordItem(look: StackLook, locale: Locale): WordedItem {
  const name = shortened(nameOf(look, locale), NAME_LETTERS);
  return {
    name: painted(RARITY_COLORS[look.rarity], name) + escapeMarkup(noteAfter(look, locale)),
    lore: loreOf(look, wordsIn(locale)),
  };
}

export async function wordItems(db: Db, assets: Asset[], locale: Locale) {
  const looks = await loadLooks(db, assets);
  return new Map([...looks].map(([asset, look]) => [asset, wordItem(look, locale)]));
}
