import { z } from "zod";
import { ART_PATTERN, isSmooth } from "@/lib/content/catalog/art-reference";
import { findOpenable, type Booster, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";
import { featuredCards, MAX_FEATURED } from "./featured";
import { themeOf } from "./theme";
import { vistaOf } from "./vistas";

const rarity = z.enum(RARITIES);
const name = z.string().max(200);
const art = z.string().regex(ART_PATTERN).optional();

export const pictureSchema = z.discriminatedUnion("of", [
  z.object({
    of: z.literal("card"),
    rarity,
    theme: name,
    /** Candidate names for the portrait. The first for which a portrait exists is drawn. */
    subjects: z.array(name).max(3),
    seed: name,
    holo: z.boolean(),
    art,
    /** True if the upload is the card's `holo_art`, which needs no foil effect added. */
    isFoiled: z.boolean().optional(),
    /** The place within the theme. Without it, the card has the theme's main view. */
    vista: name.optional(),
  }),
  z.object({ of: z.literal("pack"), theme: name, art }),
  z.object({
    of: z.literal("booster"),
    theme: name.nullable(),
    seed: name,
    cards: z.int().min(1).max(9),
    guaranteed: rarity.nullable(),
    /** Candidate names for the portrait of the featured creature, as for a card. */
    subjects: z
      .array(name)
      .max(3 * MAX_FEATURED)
      .default([]),
    art,
  }),
  z.object({ of: z.literal("back"), rarity: rarity.nullable() }),
]);

/** Describes a picture: everything that decides how it looks. */
export type Picture = z.output<typeof pictureSchema>;

export const artOf = (picture: Picture): string | undefined =>
  picture.of === "back" ? undefined : picture.art;

export const extensionOf = (picture: Picture) => (isSmooth(artOf(picture)) ? "webp" : "png");

function subjectsOf(card: Card): string[] {
  const idWithoutGroup = card.id.replace(`${card.group}_`, "");
  return [card.portrait ?? [], card.entity ?? [], idWithoutGroup].flat();
}

function cardPicture(catalog: Catalog, card: Card, holo: boolean): Picture {
  const theme = themeOf(catalog, card.group);
  const subjects = subjectsOf(card);
  return {
    of: "card",
    rarity: card.rarity,
    theme,
    subjects,
    seed: card.id,
    holo,
    ...(holo && card.holo_art ? { art: card.holo_art, isFoiled: true } : { art: card.art }),
    // An admin chose an upload to suit the main view, so it stays in front of that one.
    vista: card.art || card.holo_art ? undefined : vistaOf(theme, subjects, card.number),
  };
}

function boosterPicture(catalog: Catalog, booster: Booster): Picture {
  const [first] = booster.collections;
  return {
    of: "booster",
    theme: first ? themeOf(catalog, first) : null,
    seed: booster.id,
    cards: booster.cards,
    guaranteed: booster.guaranteed_rarity ?? null,
    subjects: (featuredCards(catalog).get(booster.id) ?? []).flatMap(subjectsOf),
    art: booster.art,
  };
}

/** An asset that is not in the catalog is shown as a plain card back. */
export function pictureOf(catalog: Catalog, asset: Asset): Picture {
  const { cardId = "", holo = false } = splitCard(asset) ?? {};
  const card = catalog.cards.get(cardId);
  if (card) return cardPicture(catalog, card, holo);
  const openable = findOpenable(catalog, asset);
  if (!openable) return { of: "back", rarity: null };
  if (openable.kind === "booster") return boosterPicture(catalog, openable);
  const { group } = openable;
  return { of: "pack", theme: themeOf(catalog, group), art: catalog.groups.get(group)?.art };
}
