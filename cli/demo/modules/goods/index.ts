import type { DemoModule } from "@/module-kit/demo";
import { errorMessage, isRefusal } from "@/module-kit/shared";
import { isModuleOn } from "@/module-kit/site";
import { marketTurns } from "./play";
import { seedGoods } from "./seed";

const TURN_MS = 15_000;

export const goods: DemoModule = {
  seed: seedGoods,
  play(site, _game, server) {
    const playTurn = marketTurns(site, server);
    let playing: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      if (!isModuleOn(site.db, "goods")) return;
      playing ??= playTurn()
        .catch((error: unknown) => {
          if (!isRefusal(error)) console.log(`The simulated goods market: ${errorMessage(error)}`);
        })
        .finally(() => (playing = undefined));
    }, TURN_MS);
    return async () => {
      clearInterval(timer);
      await playing;
    };
  },
};
