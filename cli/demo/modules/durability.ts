import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { latestVersion } from "@/lib/content/config/versions";
import { isModuleOn } from "@/lib/core/module-api/switches";
import { editFile } from "@/lib/modules/durability/edit-file";
import { EMPTY_FILE, FILE_NAME } from "@/lib/modules/durability/settings";
import { OPERATOR } from "@/lib/platform/base/actor";
import type { Site } from "@/lib/platform/site/site";
import { DurabilityMod } from "@/simulator";

const METALS = ["bronze", "cobalt", "silver", "steel"];
const GEAR = "sword pickaxe axe shovel hoe helmet chestplate leggings boots".split(" ");

/** The items of made-up mods. */
const ITEMS = [
  ...METALS.flatMap((metal) => GEAR.map((piece) => `forgeworks:${metal}_${piece}`)),
  ...["ember_staff", "frost_wand", "rainbow_sword", "seer_hood"].map((one) => `arcana:${one}`),
  ...["arc_welder", "steam_drill", "wrench", "copper_glider"].map((one) => `gadgets:${one}`),
  ...["flint_dagger", "longbow", "tower_shield", "bone_spear"].map((one) => `wilds:${one}`),
];

export const durabilityMod = () => new DurabilityMod([...ITEMS]);

export async function seedDurability(site: Site): Promise<void> {
  const live = await latestVersion(site.db);
  if (!live || FILE_NAME in live.files || !isModuleOn(site.db, "durability")) return;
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
  await publishConfig(site, OPERATOR, {
    files: { ...live.files, [FILE_NAME]: text },
    note: "Longer-lasting tools",
  });
}
