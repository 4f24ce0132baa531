import { expect, test } from "vitest";
import { LOCALES } from "@/lib/platform/i18n/locales";
import { VANILLA_ITEMS } from "../../ids/vanilla";
import { enchantmentName } from "../enchantments";
import { frenchName } from "./french";
import { itemName } from "./item-name";
import { potionName } from "./potion-name";

test("the French rules name every vanilla item", () => {
  const unnamed = VANILLA_ITEMS.filter((id) => !id.startsWith("music_disc_") && !frenchName(id));
  expect(unnamed).toEqual([]);
});

test.each(LOCALES)("no two items have the same name in %s", (locale) => {
  expect(new Set(VANILLA_ITEMS.map((id) => itemName(id, locale))).size).toBe(VANILLA_ITEMS.length);
});

test.each([
  ["minecraft:gold_ingot", "Gold Ingot", "Lingot d’or"],
  ["lapis_block", "Block of Lapis Lazuli", "Bloc de lapis-lazuli"],
  ["white_wool_slab", "White Wool Slab", "Dalle de laine blanche"],
  ["light_blue_wool", "Light Blue Wool", "Laine bleu clair"],
  ["warped_planks", "Warped Planks", "Planches biscornues"],
  ["stripped_acacia_log", "Stripped Acacia Log", "Bûche d’acacia écorcée"],
  ["waxed_exposed_copper_door", "Waxed Exposed Copper Door", "Porte en cuivre exposé ciré"],
  ["scrape_pottery_sherd", "Scrape Pottery Sherd", "Tesson de poterie de hache"],
  ["bee_spawn_egg", "Bee Spawn Egg", "Œuf d’apparition d’abeille"],
  ["tnt_minecart", "Minecart with TNT", "Wagonnet à TNT"],
  ["music_disc_pigstep", "Music Disc (Pigstep)", "Disque (Pigstep)"],
  ["#minecraft:logs", "Any Log", "Bûche au choix"],
  ["my_mod:tools/gold_ingot", "Gold Ingot", "Gold ingot"],
  ["constructor", "Constructor", "Constructor"],
])("%s is %s, or %s", (id, english, french) => {
  expect([itemName(id, "en"), itemName(id, "fr")]).toEqual([english, french]);
});

test.each([
  [
    "splash_potion",
    "long_invisibility",
    "Splash Potion of Invisibility",
    "Potion d’invisibilité jetable",
  ],
  ["potion", "minecraft:water", "Water Bottle", "Fiole d’eau"],
  ["tipped_arrow", "strong_turtle_master", "Arrow of the Turtle Master", "Flèche du Maître Tortue"],
  ["stick", "healing", "Stick", "Bâton"],
])("a %s of %s is %s, or %s", (item, potion, english, french) => {
  expect([potionName(item, potion, "en"), potionName(item, potion, "fr")]).toEqual([
    english,
    french,
  ]);
});

test("an enchantment's level is left out only where it could not be another", () => {
  expect(enchantmentName("minecraft:sharpness", "fr", 5)).toBe("Tranchant V");
  expect(enchantmentName("mending", "en", 1)).toBe("Mending");
  expect(enchantmentName("mending", "en", 255)).toBe("Mending 255");
  expect(enchantmentName("my_pack:vein_miner", "en", 1)).toBe("Vein Miner I");
});
