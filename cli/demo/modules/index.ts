import { switchOnByDefault } from "@/lib/core/module-api/switches";
import type { Site } from "@/lib/platform/site/site";
import { durabilityMod, seedDurability } from "./durability";

/** Runs at every start, so that a demo folder from before a module gets it too. */
export async function seedModules(site: Site): Promise<void> {
  await switchOnByDefault(site.db);
  await seedDurability(site);
}

export { playBingo as playModules } from "./bingo";

/** What the simulated server runs for the modules. */
export const demoMods = () => [durabilityMod()];
