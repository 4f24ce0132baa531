import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import type { DemoModule } from "@/module-kit/demo";
import { errorMessage } from "@/module-kit/shared";
import { isModuleOn } from "@/module-kit/site";
import { settlersTurns } from "./play";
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
    const playTurn = settlersTurns(site, game);
    let playing: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      if (!isModuleOn(site.db, "skyblock")) return site.demoGame?.offer([]);
      playing ??= playTurn()
        .catch((error: unknown) => console.log(`The simulated settlers: ${errorMessage(error)}`))
        .finally(() => (playing = undefined));
    }, TURN_MS);
    return async () => {
      clearInterval(timer);
      await playing;
    };
  },
};
