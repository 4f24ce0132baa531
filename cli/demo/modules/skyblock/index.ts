import { setTimeout as sleep } from "node:timers/promises";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import type { DemoModule } from "@/module-kit/demo";
import { errorMessage } from "@/module-kit/shared";
import { isModuleOn } from "@/module-kit/site";
import { buildOn } from "./build";
import { seedSkyblock } from "./seed";

const TURN_MS = 2000;

export const skyblock: DemoModule = {
  // A real server gets its dimensions at a restart, which the demo spares its visitor.
  gameOptions: {
    dimensions: {
      [DIMENSIONS.sky]: "overworld",
      [DIMENSIONS.nether]: "the_nether",
      [DIMENSIONS.end]: "overworld",
    },
    loadingTicks: 0,
  },
  seed: seedSkyblock,
  play(site, game) {
    const stopping = new AbortController();
    async function buildAll() {
      do await sleep(TURN_MS, undefined, { signal: stopping.signal });
      while (!isModuleOn(site.db, "skyblock") || !(await buildOn(site, game)));
    }
    const building = buildAll().catch((error: unknown) => {
      if (!stopping.signal.aborted) console.log(`The simulated builders: ${errorMessage(error)}`);
    });
    return async () => {
      stopping.abort();
      await building;
    };
  },
};
