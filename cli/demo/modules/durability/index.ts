import { editFile } from "@/lib/modules/durability/edit-file";
import { EMPTY_FILE, FILE_NAME } from "@/lib/modules/durability/settings";
import { OPERATOR, type DemoModule } from "@/module-kit/demo";
import { isModuleOn, liveModuleFile, publishModuleFile, type Site } from "@/module-kit/site";
import { DurabilityMod } from "@/simulator/mods/durability";

const METALS = ["bronze", "cobalt", "silver", "steel"];
const GEAR = "sword pickaxe axe shovel hoe helmet chestplate leggings boots".split(" ");

/** The items of made-up mods. */
const ITEMS = [
  ...METALS.flatMap((metal) => GEAR.map((piece) => `forgeworks:${metal}_${piece}`)),
  ...["ember_staff", "frost_wand", "rainbow_sword", "seer_hood"].map((one) => `arcana:${one}`),
  ...["arc_welder", "steam_drill", "wrench", "copper_glider"].map((one) => `gadgets:${one}`),
  ...["flint_dagger", "longbow", "tower_shield", "bone_spear"].map((one) => `wilds:${one}`),
];

async function seedDurability(site: Site): Promise<void> {
  if (!isModuleOn(site.db, "durability")) return;
  if ((await liveModuleFile(site.db, FILE_NAME)) !== undefined) return;
  const text = editFile(EMPTY_FILE, {
    set: Object.entries({
      percentGlobal: 150,
      percentTools: 300,
      percentPickaxes: 400,
      infinityElytra: true,
      "infinity arcana:ember_staff": true,
      "percent gadgets:steam_drill": 800,
      "percent wilds:flint_dagger": 50,
      "singleUse arcana:frost_wand": true,
    }),
  });
  await publishModuleFile(site, OPERATOR, {
    name: FILE_NAME,
    edit: () => text,
    note: "Longer-lasting tools",
  });
}

export const durability: DemoModule = {
  seed: seedDurability,
  mods: () => [new DurabilityMod([...ITEMS])],
};
