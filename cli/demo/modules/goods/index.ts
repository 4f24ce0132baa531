import { castMember, type DemoModule, type Simulator } from "@/module-kit/demo";
import { errorMessage, isRefusal } from "@/module-kit/shared";
import { isModuleOn } from "@/module-kit/site";
import { marketTurns } from "./play";
import { seedGoods } from "./seed";

const TURN_MS = 15_000;

/** They go at the end of the hotbar, so that the visitor's hand is still empty. */
const POCKETS = [
  [6, '{id:"minecraft:glow_berries",count:12}'],
  [7, '{id:"minecraft:copper_ingot",count:48}'],
  [8, '{id:"minecraft:iron_axe",count:1,components:{"minecraft:damage":90}}'],
] as const;

/** Gives the visitor something to deposit, at each start. */
function fillPockets(game: Simulator): void {
  const visitor = game.player(castMember(0).name);
  for (const [slot, stack] of POCKETS) if (!visitor.stackIn(slot)) visitor.obtainStack(stack, slot);
}

export const goods: DemoModule = {
  needsCheck: "goods",
  seed: seedGoods,
  play(site, game, server) {
    fillPockets(game);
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
